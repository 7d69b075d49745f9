extends Node
# Runs each test_ method of each suite, on a new instance of the suite. Names after "--only" choose some.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

const SUITES = [
	"twins/senses_2d", "twins/senses_3d", "twins/scenes_2d", "twins/scenes_3d", "twins/guards_2d", "twins/guards_3d",
	"twins/saves_2d", "twins/saves_3d", "shapes", "demos"
]


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	var arguments := OS.get_cmdline_user_args()
	var passed := 0
	var failed := 0
	for name_of_suite in SUITES:
		var script: GDScript = load("res://tests/%s.gd" % name_of_suite)
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_") or ("--only" in arguments and method.name not in arguments):
				continue
			print(name_of_suite, " ", method.name)
			var suite = script.new()
			suite.process_mode = PROCESS_MODE_PAUSABLE
			add_child(suite)
			await suite.call(method.name)
			if suite.checks > 0 and suite.failures == 0:
				passed += 1
			else:
				failed += 1
			suite.queue_free()
			for i in 3:
				await get_tree().physics_frame
	if failed == 0:
		print("%d tests passed, with %s" % [passed, ProjectSettings.get_setting("physics/3d/physics_engine")])
	get_tree().quit(mini(failed, 1))
