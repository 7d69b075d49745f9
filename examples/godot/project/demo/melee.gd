extends Node3D
## The enemy patrols, chases, draws a sword and strikes. A hit staggers the enemy, even in the middle of an equip.
## parts/guard.tscn has the animations, whose method tracks say when the hand meets the sword and when a blow lands.

const PUNCH_RANGE: float = 2.5

var wounds: int = 0

@onready var _guard: WaryGuard3D = $Guard/WaryGuard3D
@onready var _player: DemoPlayer = $Player
@onready var _status: Label = $Status


func _ready() -> void:
	_guard.hitbox_on.connect(func(_target: WaryTarget3D, in_reach: bool) -> void: wounds += int(in_reach))


func _process(_delta: float) -> void:
	_status.text = "Enemy: %s\nYour wounds: %d" % [str(Wary.Phase.find_key(_guard.get_phase())).to_lower(), wounds]


func _unhandled_input(event: InputEvent) -> void:
	var is_near: bool = _player.target.global_position.distance_to(_guard.global_position) < PUNCH_RANGE
	if event.is_action_pressed(&"ui_accept") and is_near:
		_guard.take_hit(_player.target)
