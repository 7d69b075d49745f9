extends "cast_3d.gd"
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func test_a_target_is_detected_lost_and_given_up():
	var eyes = add_eyes()
	eyes.senses = steady_senses(2)
	var target = add_target(5)
	var story = ["sight_gained", "became_suspicious", "detected", "sight_lost", "search_began", "gave_up", "forgotten"]
	var events = record(eyes, story)
	await wait(1)
	check_near(eyes.get_level(target), 0.5, 0.06, "the level")
	check_near(eyes.explain(target).seconds_left, 1, 0.12, "the time left")
	check_equal(target.get_watchers(), [eyes])
	check_equal(await eyes.detected, target)
	check_equal([eyes.get_alert(), eyes.get_level()], [Wary.Alert.DETECTED, 1.0])
	await wait(0.1)
	target.position = at(-30)
	await wait(2)
	check_equal(eyes.get_lead(), {"target": target, "position": at(5)})
	await wait(30)
	check_equal(events, story)
	check_equal(eyes.get_lead(), {})


func test_the_default_view_is_20_metres_long():
	var eyes = add_eyes()
	await check_verdict(eyes, add_target(19.5), "seen")
	await check_verdict(eyes, add_target(20.5), "out_of_range")
	await check_verdict(eyes, add_target(-5), "out_of_view")


func test_only_walls_in_the_mask_block():
	var eyes = add_eyes()
	var target = add_target(6)
	put(with_box(Area3D.new(), 1, 8), at(2))
	await check_verdict(eyes, target, "seen", "through an area")
	add_wall(4)
	await check_verdict(eyes, target, "blocked")
	check_near(eyes.get_view()[eyes.get_view().size() >> 1].dot(at(1)) / METRE ** 2, 3.9, 0.02, "the view's end")
	eyes.wall_mask = 2
	await check_verdict(eyes, target, "seen")


func test_light_teams_and_the_switch():
	var eyes = add_eyes()
	var target = add_target(10)
	target.light = 0
	await check_verdict(eyes, target, "too_faint")
	target.light = 1
	target.teams = 2
	eyes.watches = 1
	await check_verdict(eyes, target, "ignored")
	eyes.watches = 3
	await check_verdict(eyes, target, "seen")
	eyes.enabled = false
	await check_verdict(eyes, target, "ignored")
	eyes.enabled = true
	eyes.knock_out()
	await check_verdict(eyes, target, "ignored")
	eyes.wake()
	await check_verdict(eyes, target, "seen")
	eyes.set_disguise(target, 0)
	await check_verdict(eyes, target, "too_faint")


func test_a_body_point_shows_past_a_wall():
	var eyes = add_eyes()
	var target = add_target(10)
	put(with_box(StaticBody3D.new(), 0.2, 0.4), at(9))
	await check_verdict(eyes, target, "blocked")
	target.body_points = [at(0), at(0, 0.5)]
	await wait(1)
	await check_verdict(eyes, target, "seen")


func test_a_wall_halves_how_far_a_noise_carries():
	var eyes = add_eyes()
	var target = add_target(-6)
	var makers = []
	eyes.heard.connect(makers.append)
	target.make_noise(10 * METRE)
	await wait(0.2)
	check_equal(eyes.get_alert(target), Wary.Alert.SUSPICIOUS)
	add_wall(-3)
	await wait(0.1)
	target.make_noise(10 * METRE)
	await wait(0.2)
	WaryWorld3D.of(self).make_noise(at(-6), 14 * METRE)
	await wait(0.2)
	check_equal(makers, [target, null])


func test_orders_from_a_script():
	var eyes = add_eyes()
	var target = add_target(-9)
	var alerts = []
	for order in [eyes.reveal, eyes.forget, eyes.take_damage, eyes.forget]:
		order.call(target)
		await wait(0.1)
		alerts.append(eyes.get_alert(target))
	check_equal(alerts, [Wary.Alert.DETECTED, Wary.Alert.UNAWARE, Wary.Alert.DETECTED, Wary.Alert.UNAWARE])
	eyes.search(at(3))
	await wait(0.1)
	check_equal([eyes.get_alert(), eyes.get_lead().position], [Wary.Alert.SEARCHING, at(3)])


func test_evidence_is_discovered():
	var eyes = add_eyes()
	eyes.senses = steady_senses(0.5)
	eyes.senses.awareness_kinds.append(WaryKind.new().with_values({"kind": 3, "role": "evidence"}))
	add_target(5).kind = 3
	var events = record(eyes, ["detected", "discovered"])
	await wait(1)
	check_equal(events, ["discovered"])


func test_tuning_changes_while_the_game_runs():
	var eyes = add_eyes()
	var other = add_eyes()
	var target = add_target(25)
	eyes.senses = WarySenses3D.new()
	var focus = eyes.senses.vision_zones[0]
	await check_verdict(eyes, target, "out_of_range")
	focus.cone_range = 30 * METRE
	await check_verdict(eyes, target, "seen")
	await check_verdict(other, target, "out_of_range")
	eyes.senses.vision_zones.pop_front()
	await check_verdict(eyes, target, "out_of_range")


func test_a_curve_of_your_own_shapes_the_meter():
	var eyes = add_eyes()
	var curve := Curve.new()
	curve.add_point(Vector2.ONE * 0.25)
	eyes.senses = steady_senses(9).with_values({
		"awareness_threat_close_seconds": 1, "awareness_threat_blend": "times", "awareness_threat_curve_table": curve
	})
	var target = add_target(10)
	await wait(0.3)
	check_near(1 / eyes.explain(target).rate, lerpf(9, 1, 0.25), 0.01, "the time to detect")


func test_bad_tuning_is_named():
	var eyes := WaryGuard3D.new()
	check_equal(eyes._get_configuration_warnings(), PackedStringArray())
	eyes.senses = WarySenses3D.new()
	eyes.melee = WaryMelee3D.new()
	check_equal(eyes._get_configuration_warnings(), PackedStringArray())
	eyes.senses.vision_zones.push_front(null)
	eyes.senses.vision_zones[2].cone_range = 0
	eyes.senses.hearing_through_walls = 7
	eyes.melee.weapon_least_range = 9 * METRE
	var warnings := "\n".join(eyes._get_configuration_warnings())
	for field in ["senses.vision_zones[2].cone_range is 0", "senses.hearing_through_walls must", "melee.weapon_least_range must"]:
		check(field in warnings, "%s is in %s" % [field, warnings])
	eyes.free()
