extends "cast_3d.gd"
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

const FIGHT = ["play_requested", "cancel_requested", "weapon_in_hand", "equipped", "hitbox_on", "hitbox_off"]


func add_body():
	add_ground()
	var body = with_box(WaryGuardBody3D.new(), 0.5, 0.5)
	body.guard = put(WaryGuard3D.new(), null, body)
	body.agent = put(NavigationAgent3D.new(), null, body)
	return put(body)


func test_a_camera_sweeps_30_degrees_each_way():
	var camera = put(WaryCamera3D.new())
	camera.senses = steady_senses(1, 20)
	var sides = []
	for i in 480:
		await get_tree().physics_frame
		sides.append(rad_to_deg(asin(camera.get_facing().dot(at(0, 1).normalized()))))
	check_near(sides.min(), -30, 0.1, "one end")
	check_near(sides.max(), 30, 0.1, "the other end")
	var view = camera.get_view()
	for edge in [view[1], view[-1]]:
		check_near(abs(rad_to_deg(camera.get_facing().angle_to(edge))), 20, 0.7, "the beam's half angle")
		check_near(edge.length() / METRE, 20, 0.01, "the beam's length")


func test_a_camera_tracks_and_tells_the_guards():
	var camera = put(WaryCamera3D.new())
	var guard = put(WaryGuard3D.new(), at(-50))
	var target = add_target(4, 1)
	await camera.called_out
	await wait(0.2)
	check(camera.is_tracking(), "the camera tracks")
	check_equal(guard.get_lead().get("target"), target)


func test_a_body_walks_its_route():
	var body = add_body()
	var route = put(Node3D.new(), at(5))
	var markers = [put(Marker3D.new(), at(0), route), put(Marker3D.new(), at(0, 6), route)]
	body.guard.route = route
	for marker in markers + markers:
		await until(func(): return body.position.distance_to(marker.global_position) < 1.1 * METRE, 8, "the waypoint")


func test_a_body_chases_equips_and_strikes():
	var body = add_body()
	var target = add_target(7, 2)
	var commands = record(body.guard, FIGHT)
	check_equal(await body.guard.hitbox_on, [target, true])
	check(body.position.distance_to(target.position) <= 1.5 * METRE, "the guard is in range")
	check_equal(commands, ["play_requested", "weapon_in_hand", "equipped", "play_requested", "hitbox_on"])


func test_a_hit_cuts_an_attack_short():
	var guard = put(WaryGuard3D.new())
	var target = add_target(1)
	await guard.hitbox_on
	var commands = record(guard, FIGHT)
	guard.take_hit(target)
	await wait(0.1)
	check_equal(guard.get_phase(), Wary.Phase.HIT)
	check_equal(commands.filter(func(each): return each != "cancel_requested"), ["hitbox_off", "play_requested"])
	var phases = []
	for order in [guard.suspend, guard.resume, guard.kill]:
		order.call()
		await wait(0.1)
		phases.append(guard.get_phase())
	check(phases[0] == Wary.Phase.SUSPENDED and phases[1] != phases[0] and phases[2] == Wary.Phase.DEAD, phases)


func test_the_pace_limits_attackers():
	WaryWorld3D.of(self).pace = WaryPace.new().with_values({"attacks_max_attackers": 1})
	var guards = [put(WaryGuard3D.new()), put(WaryGuard3D.new()), put(WaryGuard3D.new())]
	add_target(1)
	var counts = []
	for i in 400:
		await get_tree().physics_frame
		counts.append(guards.filter(func(guard): return guard.get_phase() == Wary.Phase.ATTACK).size())
	check_equal(counts.max(), 1)
	WaryWorld3D.of(self).pace = null
