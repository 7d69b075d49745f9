extends "suite.gd"
# Plays the demo's scenes.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func open(scene):
	return put(load("res://demo/%s.tscn" % scene).instantiate())


func press(action):
	var event := InputEventAction.new()
	event.action = action
	event.pressed = true
	get_viewport().push_input(event)


func test_the_threat_bar_fills_and_drains():
	var scene = open("threat_bar")
	var bar = scene.get_node("Bar")
	var player = scene.get_node("Player")
	player.position.x = 8.97
	check_near(await until(func(): return bar.value == 1, 25, "a full bar"), 20, 0.5, "the time at the edge")
	player.position = Vector3(2, 0, 3)
	await wait(0.4)
	check_equal(scene.get_node("Bar/Reason").text, "blocked")
	await until(func(): return bar.value == 0, 20, "an empty bar")


func test_the_torch_turns_red():
	var scene = open("security_camera")
	await wait(7)
	check_equal(scene.get_node("Torch").color, scene.WHITE)
	scene.get_node("Player").position = Vector2(420, 356)
	await until(func(): return scene.get_node("Alarm").visible, 7, "the alarm")
	check_equal(scene.get_node("Torch").color, scene.RED)


func test_the_enemy_equips_strikes_and_staggers():
	var scene = open("melee")
	var guard = scene.get_node("Guard/WaryGuard3D")
	scene.get_node("Player").position = Vector3(5, 0, -2)
	await until(func(): return guard.get_phase() == Wary.Phase.EQUIP, 15, "an equip")
	press("ui_accept")
	await wait(0.1)
	check_equal(scene.get_node("Guard/AnimationPlayer").current_animation, "hit")
	check(scene.get_node("Guard/Model/Arm/Sword").visible, "the interrupted equip is completed")
	await until(func(): return scene.wounds == 2, 5, "two blows")


func test_the_level_can_be_lost():
	var scene = open("level")
	press("ui_focus_next")
	await wait(25)
	check_equal(scene.get_node("Player").target.get_watchers(), [], "those who see the start")
	scene.get_node("Player").position = Vector3(-13, 0, -6)
	await until(func(): return get_tree().paused, 40, "the guards come at the camera's alarm")
	check_equal(scene.get_node("Ending").text, "Caught")
	get_tree().paused = false


func test_the_level_can_be_won():
	var scene = open("level")
	for place in ["Gold", "Door"]:
		await wait(0.2)
		scene.get_node("Player").position = scene.get_node(place).position
	await wait(0.2)
	check_equal(scene.get_node("Ending").text, "You got away")
	get_tree().paused = false
