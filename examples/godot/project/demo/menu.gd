extends Control
## Each button opens the scene that it is named after. A scene named after "--" on the command line opens at once.


func _ready() -> void:
	for button: Button in $Buttons.find_children("*", "Button"):
		button.pressed.connect(_open.bind("res://demo/%s.tscn" % button.name.to_snake_case()))
	($Buttons/ThreatBar as Button).grab_focus()
	if not OS.get_cmdline_user_args().is_empty():
		_open.call_deferred(OS.get_cmdline_user_args()[0])


func _open(scene: String) -> void:
	get_tree().change_scene_to_file(scene)
