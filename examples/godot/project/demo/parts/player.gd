class_name DemoPlayer
extends CharacterBody3D
## The arrow keys run, which is loud. With Shift they sneak, which is silent and harder to see.

const RUN_SPEED: float = 4.5
const SNEAK_SPEED: float = 2.2
const STEP_SECONDS: float = 0.4

## How far a running step is heard.
@export var step_radius: float = 5

var heading: Vector3 = Vector3.FORWARD

var _until_step: float = 0

@onready var target: WaryTarget3D = $WaryTarget3D
@onready var _model: Node3D = $Model


func _physics_process(delta: float) -> void:
	var input: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	var is_sneaking: bool = Input.is_key_pressed(KEY_SHIFT)
	velocity = Vector3(input.x, 0, input.y) * (SNEAK_SPEED if is_sneaking else RUN_SPEED)
	heading = velocity.normalized() if input else heading
	velocity += WarySpace3D.fall(self, delta)
	move_and_slide()

	target.stance = 0.5 if is_sneaking else 1.0
	_model.scale.y = 0.7 if is_sneaking else 1.0
	_until_step -= delta
	if input and not is_sneaking and _until_step <= 0:
		_until_step = STEP_SECONDS
		target.make_noise(step_radius)
