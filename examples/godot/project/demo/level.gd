extends Node3D
## Take the gold, and get back to the green door. Three blows end the game.

const SHADOW_LIGHT: float = 0.1
const THROW_DISTANCE: float = 7
const STONE_RADIUS: float = 10

var health: int = 3
var has_gold: bool = false

@onready var _player: DemoPlayer = $Player
@onready var _overlay: WaryOverlay3D = $WaryOverlay3D
@onready var _stone: Node3D = $Stone
@onready var _status: Label = $Status
@onready var _ending: Label = $Ending


func _ready() -> void:
	for guard: WaryGuard3D in find_children("*", "WaryGuard3D"):
		guard.hitbox_on.connect(_on_blow)
	for shadow: Area3D in $Shadows.get_children():
		shadow.body_entered.connect(func(_body: Node3D) -> void: _player.target.light = SHADOW_LIGHT)
		shadow.body_exited.connect(func(_body: Node3D) -> void: _player.target.light = 1)
	($Gold as Area3D).body_entered.connect(_on_gold)
	($Door as Area3D).body_entered.connect(_on_door)


func _process(_delta: float) -> void:
	_status.text = "Health: %d\n%s" % [health, "Get to the door" if has_gold else "Take the gold"]


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_accept"):
		_throw_stone()
	elif event.is_action_pressed(&"ui_focus_next"):
		_overlay.visible = not _overlay.visible


func _throw_stone() -> void:
	var hand: Vector3 = _player.target.global_position
	var landing: Vector3 = hand + _player.heading * THROW_DISTANCE
	var wall: Dictionary = get_world_3d().direct_space_state.intersect_ray(
		PhysicsRayQueryParameters3D.create(hand, landing, 1)
	)
	if wall:
		landing = wall.position - _player.heading * 0.6
	_stone.global_position = Vector3(landing.x, 0.15, landing.z)
	_stone.show()
	WaryWorld3D.of(self).make_noise(_stone.global_position, STONE_RADIUS)


func _on_blow(_target: WaryTarget3D, in_reach: bool) -> void:
	health -= int(in_reach)
	if health <= 0:
		_end("Caught")


func _on_gold(_body: Node3D) -> void:
	has_gold = true
	($Gold as Area3D).hide()


func _on_door(_body: Node3D) -> void:
	if has_gold:
		_end("You got away")


func _end(text: String) -> void:
	_process(0)
	_ending.text = text
	get_tree().paused = true
