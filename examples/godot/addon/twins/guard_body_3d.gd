@icon("../icons/guard_body_3d.svg")
class_name WaryGuardBody3D
extends CharacterBody3D
## A body that carries out the commands of a [WaryGuard3D]. Use it as it is, or copy it.

## The guard whose commands move this body.
@export var guard: WaryGuard3D
## The agent that finds the way.
@export var agent: NavigationAgent3D
## It may have animations named equip, attack, hit, sheathe and dead, and a RESET for when one is cut short.
@export var animations: AnimationPlayer
## The speed of a patrol or a search.
@export var walk_speed: float = 1.8 * WarySpace3D.METRE
## The speed of a chase.
@export var run_speed: float = 4.0 * WarySpace3D.METRE
## How quickly the body turns to where the guard wants to look.
@export var turn_speed: float = 8

var _speed: float = 0
var _has_moved: bool = false


func _ready() -> void:
	if guard == null or agent == null:
		push_error("wary: set guard and agent on %s." % get_path())
		set_physics_process(false)
		return
	guard.move_requested.connect(_move)
	guard.stop_requested.connect(func() -> void: _speed = 0)
	if animations != null:
		guard.play_requested.connect(_play)
		guard.cancel_requested.connect(_cancel)
		animations.animation_finished.connect(guard.notify.bind(Wary.Mark.FINISHED).unbind(1))


func _physics_process(delta: float) -> void:
	if _speed > 0 and agent.is_navigation_finished():
		var gap: float = WarySpace3D.along_ground(agent.target_position - agent.get_final_position()).length()
		guard.notify(Wary.Mark.ARRIVED if gap <= agent.target_desired_distance else Wary.Mark.FAILED)
		_speed = 0
	var way: Vector3 = Vector3.ZERO
	if _speed > 0:
		way = WarySpace3D.along_ground(agent.get_next_path_position() - global_position).normalized()
	velocity = way * _speed + WarySpace3D.fall(self, delta)
	move_and_slide()
	WarySpace3D.turn(self, WarySpace3D.along_ground(guard.get_facing()), 1 - exp(-turn_speed * delta))


func _move(goal: Vector3, phase: Wary.Phase) -> void:
	if not _has_moved:  # Godot may still be building its map, so the check waits.
		get_tree().create_timer(5, false).timeout.connect(_check_navigation)
	_has_moved = true
	agent.target_position = goal
	_speed = run_speed if phase == Wary.Phase.CHASE else walk_speed


func _check_navigation() -> void:
	if not is_inside_tree():
		return
	if not NavigationServer3D.map_get_closest_point_owner(agent.get_navigation_map(), global_position).is_valid():
		push_warning("wary: %s cannot walk, because its world has no baked navigation mesh." % get_path())


func _play(phase: Wary.Phase) -> void:
	var animation: String = str(Wary.Phase.find_key(phase)).to_lower()
	if animations.has_animation(animation):
		animations.play(animation)
		animations.seek(guard.get_action_seconds(), true, true)


func _cancel() -> void:
	if animations.has_animation(&"RESET"):
		animations.play(&"RESET")
		animations.seek(0, true)
	animations.stop()
