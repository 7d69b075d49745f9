extends Node2D
## The camera's torch is its real cone, cut by the walls. It turns red while the player is in it.

const SPEED: float = 220
const WHITE: Color = Color(1, 1, 0.85, 0.3)
const RED: Color = Color(1, 0.15, 0.1, 0.45)

@onready var _camera: WaryCamera2D = $WaryCamera2D
@onready var _torch: Polygon2D = $Torch
@onready var _alarm: Label = $Alarm
@onready var _player: CharacterBody2D = $Player


func _ready() -> void:
	_torch.color = WHITE
	_camera.sight_gained.connect(func(_target: WaryTarget2D) -> void: _torch.color = RED)
	_camera.sight_lost.connect(func(_target: WaryTarget2D) -> void: _torch.color = WHITE)


func _physics_process(_delta: float) -> void:
	_torch.polygon = _camera.get_view()
	_alarm.visible = _camera.get_alert() == Wary.Alert.DETECTED
	_player.velocity = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down") * SPEED
	_player.move_and_slide()
