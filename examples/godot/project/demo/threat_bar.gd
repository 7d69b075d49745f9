extends Node3D
## The threat bar fills in 20 s at the edge of sight, and in 0.1 s at arm's length. It drains in 5 s.

@onready var _eyes: WaryObserver3D = $Watcher/WaryObserver3D
@onready var _player: DemoPlayer = $Player
@onready var _bar: ProgressBar = $Bar
@onready var _reason: Label = $Bar/Reason


func _ready() -> void:
	_eyes.detected.connect(func(_target: WaryTarget3D) -> void: _bar.self_modulate = Color.RED)
	_eyes.completely_lost.connect(func(_target: WaryTarget3D) -> void: _bar.self_modulate = Color.WHITE)


func _process(_delta: float) -> void:
	_bar.value = _eyes.get_level(_player.target)
	_bar.position = get_viewport().get_camera_3d().unproject_position(_eyes.global_position) - Vector2(70, 80)

	var why: Dictionary = _eyes.explain(_player.target)
	if why.verdict == "seen" and why.seconds_left > 0:
		_reason.text = "detected in %.1f s" % why.seconds_left
	else:
		_reason.text = str(why.verdict).replace("_", " ")
