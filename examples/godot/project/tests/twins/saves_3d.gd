extends "cast_3d.gd"
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func add_named(node, save_name, ahead):
	node.save_name = save_name
	return put(node, at(ahead))


func test_a_save_opens_in_new_nodes():
	var old = [add_named(WaryObserver3D.new(), "eyes", 0), add_named(WaryTarget3D.new(), "player", 5), add_target(6)]
	old[0].senses = steady_senses(2)
	await wait(1)
	var level = old[0].get_level(old[1])
	var bytes := var_to_bytes(WaryWorld3D.of(self).save_state())
	for node in old:
		node.free()

	var viewport = put(separate_viewport())
	var newcomer = put(WaryTarget3D.new(), at(7), viewport)
	var target = add_named(WaryTarget3D.new(), "player", 5)
	var eyes = add_named(WaryObserver3D.new(), "eyes", 0)
	eyes.senses = steady_senses(2)
	target.reparent(viewport)
	eyes.reparent(viewport)
	check_equal(WaryWorld3D.of(eyes).load_state(bytes_to_var(bytes)), "")
	check_equal([eyes.get_level(target), eyes.get_level(newcomer)], [level, 0.0])
	await wait(0.5)
	check_near(eyes.get_level(target), level + 0.25, 0.02, "the level")
	check_near(eyes.get_level(newcomer), 0.25, 0.06, "the newcomer's level")
	check_near(eyes.get_level(), eyes.get_level(target), 0, "the gravest level")


func test_a_bad_save_changes_nothing():
	var eyes = add_eyes()
	var target = add_target(2)
	var world := WaryWorld3D.of(self)
	var state := world.save_state()
	await eyes.detected
	check_equal(world.load_state({}), "not_a_save")
	check_equal(world.load_state({"crowd": state.crowd, "ids": {"a": "b"}}), "not_a_save")
	check_equal(world.load_state({"crowd": state.crowd.slice(0, -3), "ids": state.ids}), "truncated")
	check_equal(eyes.get_alert(target), Wary.Alert.DETECTED)
	check_equal(world.load_state(state), "")
	check_equal(eyes.get_alert(target), Wary.Alert.UNAWARE)


func test_a_loaded_guard_carries_on_with_the_attack():
	var guard = put(WaryGuard3D.new())
	add_target(1)
	await until(func(): return guard.get_phase() == Wary.Phase.ATTACK, 5, "an attack")
	await wait(0.2)
	var state := WaryWorld3D.of(self).save_state()
	guard.kill()
	await wait(1)
	var commands = record(guard, ["weapon_away", "weapon_in_hand", "play_requested", "hitbox_on"])
	check_equal(WaryWorld3D.of(self).load_state(state), "")
	check_near(guard.get_action_seconds(), 0.2, 0.04, "the attack's time")
	await wait(0.3)
	check_equal(commands, ["weapon_away", "weapon_in_hand", "play_requested", "hitbox_on"])
