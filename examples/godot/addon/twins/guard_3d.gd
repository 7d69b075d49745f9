@tool
@icon("../icons/guard_3d.svg")
class_name WaryGuard3D
extends WaryObserver3D
## An observer who patrols, investigates, chases, fights and searches.
##
## It has all that a [WaryObserver3D] has. It only decides, and gives its commands as signals.
## [WaryGuardBody3D] carries them out, and is a short script to copy for a body of your own.
## Guards shout to each other, and take turns to attack.

## Go to a global position, in place of any earlier move. The phase says whether to walk or run.
signal move_requested(goal: Vector3, phase: Wary.Phase)
## Stand still.
signal stop_requested
## Play the animation for a phase: equip, attack, hit, sheathe or dead.
signal play_requested(phase: Wary.Phase)
## Stop that animation early.
signal cancel_requested
## Turn to a global direction. [method WaryObserver3D.get_facing] includes it.
signal face_requested(direction: Vector3)
## Attach the weapon to the hand.
signal weapon_in_hand
## The equip has ended.
signal equipped
## Detach the weapon.
signal weapon_away
## The blow begins. If you have no hitboxes, [param in_reach] says whether it lands.
signal hitbox_on(target: WaryTarget3D, in_reach: bool)
## The blow ends.
signal hitbox_off

## How the guard walks, fights and shouts. If it is empty, the guard has a sword.
@export var melee: WaryMelee3D:
	set(value):
		melee = value
		_push()
## A node whose children are the waypoints, which are walked in a loop. One child makes a post. Their places are
## read once: set this again after you move them.
@export var route: Node3D:
	set(value):
		route = value
		_has_read_places = false
		_push()
## How long the guard waits at each waypoint.
@export_range(0, 10, 0.1, "or_greater", "suffix:s") var wait_seconds: float = 1:
	set(value):
		wait_seconds = value
		_push()
## Whether the guard faces the way that each waypoint does, on arriving there.
@export var faces_with_waypoints: bool = false:
	set(value):
		faces_with_waypoints = value
		_push()
## A node whose children are places to try in a search. They are read as the route is.
@export var search_points: Node3D:
	set(value):
		search_points = value
		_has_read_places = false
		_push()

## Set it to false while a fence or a floor is in the way of a blow.
var can_strike: bool = true:
	set(value):
		can_strike = value
		_push()
## Set it to false while the guard is rooted or queueing, so that no move times out.
var can_move: bool = true:
	set(value):
		can_move = value
		_push()

var _has_read_places: bool = false
var _waypoints: PackedVector3Array = []
var _facings: PackedVector3Array = []
var _search_places: PackedVector3Array = []
var _move_action: int = 0
var _play_action: int = 0


## Returns what the guard is doing.
func get_phase() -> Wary.Phase:
	return _ask(&"phase", [], Wary.Phase.PATROL)


## Returns how far into its animation the guard is, which matters after a load.
func get_action_seconds() -> float:
	return _ask(&"action_seconds", [], 0.0)


## Reports on the last move or animation. An animation's marks count when [member WaryMelee3D.timing] is
## "notifies", and a method track can make the call.
func notify(mark: Wary.Mark) -> void:
	var is_move: bool = mark == Wary.Mark.ARRIVED or mark == Wary.Mark.FAILED
	_ask(&"notify", [_move_action if is_move else _play_action, mark])


## Staggers the guard, who then turns on the attacker.
func take_hit(attacker: WaryTarget3D = null) -> void:
	_tell("hit")
	take_damage(attacker)


## Ends the guard's senses and melee for good.
func kill() -> void:
	_tell("death")


## Stops the guard until [method resume], for a takedown or a cutscene.
func suspend() -> void:
	_tell("abort")


## Undoes [method suspend].
func resume() -> void:
	_tell("resume")


func _role() -> String:
	return "guard"


func _tuning_parts() -> Dictionary[String, WaryTuning]:
	return {"senses": senses, "melee": melee}


func _push() -> void:
	super()
	# The markers may enter the tree after this node does, so they are read just before the next step.
	if _world != null and not _has_read_places and not _world._stepping.is_connected(_read_places):
		_world._stepping.connect(_read_places, CONNECT_ONE_SHOT)
	var is_active: bool = not _is_disabled()
	var facings: PackedVector3Array = _facings if faces_with_waypoints else PackedVector3Array()
	_ask(
		&"set_guard",
		[_waypoints, facings, wait_seconds, _search_places, can_strike and is_active, can_move and is_active]
	)


func _read_places() -> void:
	var waypoints: Array[Node3D] = _markers(route if is_instance_valid(route) else null)
	var places: Array[Node3D] = _markers(search_points if is_instance_valid(search_points) else null)
	var position_of: Callable = func(marker: Node3D) -> Vector3: return marker.global_position
	_waypoints = waypoints.map(position_of)
	_facings = waypoints.map(WarySpace3D.facing_of)
	_search_places = places.map(position_of)
	_has_read_places = true
	_push()


func _markers(parent: Node3D) -> Array[Node3D]:
	var markers: Array[Node3D] = []
	if parent != null and parent.is_inside_tree():
		markers.assign(parent.get_children().filter(func(child: Node) -> bool: return child is Node3D))
	return markers


# Ends all that the body was doing. The next step gives the orders that stood in the save.
func _on_loaded() -> void:
	for ending: Signal in [stop_requested, cancel_requested, hitbox_off, weapon_away]:
		ending.emit()


func _obey(command: Array, target: WaryTarget3D) -> void:
	match command[2]:
		Wary.Order.MOVE:
			_move_action = command[4]
			move_requested.emit(command[6], command[3])
		Wary.Order.STOP:
			stop_requested.emit()
		Wary.Order.PLAY:
			_play_action = command[4]
			play_requested.emit(command[3])
		Wary.Order.CANCEL:
			cancel_requested.emit()
		Wary.Order.WEAPON_IN_HAND:
			weapon_in_hand.emit()
		Wary.Order.EQUIPPED:
			equipped.emit()
		Wary.Order.WEAPON_AWAY:
			weapon_away.emit()
		Wary.Order.HITBOX_ON:
			hitbox_on.emit(target, command[5])
		Wary.Order.HITBOX_OFF:
			hitbox_off.emit()
		Wary.Order.FACE:
			face_requested.emit(command[7])


func _preview_state() -> Array:
	_read_places()
	return super() + [_waypoints]


func _preview(native: Object) -> void:
	super(native)
	native.call(&"set_guard", 1, _waypoints)
