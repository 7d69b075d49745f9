extends "cast_3d.gd"
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func test_own_bodies_do_not_block():
	for type in [CharacterBody3D, RigidBody3D, StaticBody3D, AnimatableBody3D]:
		var bodies = [with_box(type.new(), 1, 1), with_box(type.new(), 1, 1)]
		for body in bodies:
			body.set("gravity_scale", 0)
		var eyes = add_eyes(put(bodies[0]))
		var target = put(WaryTarget3D.new(), null, put(bodies[1], at(5)))
		await check_verdict(eyes, target, "seen", bodies[0].get_class())
		var wall = add_wall(3)
		await check_verdict(eyes, target, "blocked", bodies[0].get_class())
		for node in bodies + [wall]:
			node.free()


func test_a_housing_does_not_block():
	var eyes = add_eyes()
	var target = add_target(5)
	add_wall(0, 1, eyes)
	await check_verdict(eyes, target, "seen", "inside a child")
	var sibling = add_wall(0, 1)
	await check_verdict(eyes, target, "blocked", "inside a wall")
	eyes.housing.append(sibling)
	await check_verdict(eyes, target, "seen", "inside a housing")
	sibling.free()
	add_wall(3)
	await check_verdict(eyes, target, "blocked", "after the housing has gone")


func test_the_wall_that_an_eye_is_mounted_on_blocks():
	var eyes = put(WaryObserver3D.new(), at(-1), add_wall(1))
	await check_verdict(eyes, add_target(5), "blocked")


func test_a_target_on_the_same_body_is_not_noticed():
	var body = put(with_box(CharacterBody3D.new(), 1, 1))
	var eyes = add_eyes(body)
	var own = put(WaryTarget3D.new(), at(0.2), body)
	own.make_noise(5 * METRE)
	await wait(1)
	check_equal([eyes.get_level(), eyes.get_alert()], [0.0, Wary.Alert.UNAWARE])
	own.reparent(self)
	await check_verdict(eyes, own, "seen")


func test_mirrored_scaled_and_offset_parents():
	var parent = put(Node3D.new(), at(100, 40))
	mirror(parent)
	parent.scale *= 0.01
	var camera = put(WaryCamera3D.new(), at(100), parent)
	camera.head = put(Node3D.new(), null, camera)
	var target = add_target(89, 43)
	await check_verdict(camera, add_target(109, 40), "out_of_view")
	await check_verdict(camera, target, "seen")
	await wait(1)
	var toward = at(-10, 3).normalized()
	check_near(camera.get_facing().angle_to(toward), 0, 0.01, "the view's error")
	check_near(WarySpace3D.facing_of(camera.head).angle_to(toward), 0, 0.01, "the head's error")


func test_a_paused_tree_stands_still():
	var eyes = add_eyes()
	eyes.senses = steady_senses(2)
	add_target(5)
	await wait(0.5)
	get_tree().paused = true
	var level = eyes.get_level()
	await wait(3)
	check(level > 0.1 and eyes.get_level() == level, "the level holds")
	get_tree().paused = false
	await wait(0.5)
	check_near(eyes.get_level(), level + 0.25, 0.02, "the level")


func test_a_disabled_observer_sees_nothing():
	var parent = put(Node3D.new())
	var eyes = add_eyes(parent)
	var target = add_target(5)
	parent.process_mode = PROCESS_MODE_DISABLED
	await check_verdict(eyes, target, "ignored")
	parent.process_mode = PROCESS_MODE_INHERIT
	await check_verdict(eyes, target, "seen")


func test_the_time_scale_counts():
	var eyes = add_eyes()
	eyes.senses = steady_senses(2)
	add_target(5)
	for scale in [0.5, 0.0, 2.0]:
		Engine.time_scale = scale
		await wait(0.25)
		var level = eyes.get_level()
		await wait(0.5)
		check_near(eyes.get_level() - level, 0.25 * scale, 0.02, "the rise")
	Engine.time_scale = 1


func test_worlds_are_separate():
	var viewport = put(separate_viewport())
	var eyes = add_eyes(viewport)
	var target = add_target(3)
	add_wall(1)
	await wait(1)
	check_equal([eyes.get_level(), eyes.get_level(target)], [0.0, 0.0])
	target.reparent(viewport)
	await check_verdict(eyes, target, "seen")
	eyes.detected.connect(func(_target): viewport.queue_free())
	eyes.forget(target)
	await wait(2)
	check(not is_instance_valid(viewport), "the viewport is gone")


func test_reparenting_keeps_the_meter():
	var eyes = add_eyes()
	eyes.senses = steady_senses(2)
	var target = add_target(5)
	var events = record(eyes, ["sight_gained", "sight_lost", "forgotten"])
	await wait(1)
	var parent = put(Node3D.new(), at(7, 7))
	eyes.reparent(parent)
	target.reparent(parent)
	await wait(0.5)
	check_near(eyes.get_level(target), 0.75, 0.06, "the level")
	check_equal(events, ["sight_gained"])


func test_a_target_that_leaves_the_tree_is_forgotten():
	var eyes = add_eyes()
	var target = add_target(2)
	var forgotten = []
	eyes.forgotten.connect(forgotten.append)
	await eyes.detected
	remove_child(target)
	await wait(0.1)
	check_equal([forgotten, eyes.get_level(target), target.get_watchers()], [[target], 0.0, []])
	add_child(target)
	await check_verdict(eyes, target, "seen")


func test_nodes_freed_inside_signals():
	var all = [add_eyes(), add_eyes(), add_eyes()]
	var target = add_target(2)
	put(WaryOverlay3D.new())
	var were_null = []
	var on_detected = func(given, eyes):
		were_null.append(given == null)
		if given != null:
			all.erase(eyes)
			all.pop_back().free()
			given.free()
			remove_child(eyes)
			eyes.queue_free()
	for eyes in all:
		eyes.show_view = true
		eyes.detected.connect(on_detected.bind(eyes))
		eyes.reveal(target)
	await wait(2)
	check_equal([were_null, all[0].get_level(), is_instance_valid(target)], [[false, true], 0.0, false])


func test_a_duplicate_is_an_observer_of_its_own():
	var eyes = add_eyes()
	eyes.show_view = true
	var copy = put(eyes.duplicate())
	turn_about(copy)
	var target = add_target(5)
	await check_verdict(eyes, target, "seen")
	await check_verdict(copy, target, "out_of_view")
	check_equal(copy.get_child_count(true), 1, "the number of overlays")
