@tool
@icon("../icons/observer_3d.svg")
class_name WaryObserver3D
extends WaryMember3D
## An eye and an ear, with a meter for each [WaryTarget3D].
##
## Put it where the eyes are. It looks along +X in 2D, and along -Z in 3D. It needs no setting:
## [codeblock]
## $WaryObserver3D.detected.connect(func(target): print("I see ", target.get_parent().name))
## [/codeblock]
## Signals come at the start of a physics frame. Their target is null for a noise that nobody made, and for a
## target that has been freed.

@warning_ignore_start("unused_signal")
## A noise was heard.
signal heard(target: WaryTarget3D)
## The target came into sight, and the meter began to fill.
signal sight_gained(target: WaryTarget3D)
## The alert went from unaware to suspicious.
signal became_suspicious(target: WaryTarget3D)
## The meter is full. It comes once, and not again until the observer has given up.
signal detected(target: WaryTarget3D)
## Evidence filled the meter. See [WaryKind].
signal discovered(target: WaryTarget3D)
## A search found the target again.
signal reacquired(target: WaryTarget3D)
## A guard shouted about the target, or a camera raised the alarm.
signal called_out(target: WaryTarget3D)
## The target went out of sight.
signal sight_lost(target: WaryTarget3D)
## The alert went to searching.
signal search_began(target: WaryTarget3D)
## The meter of a detected target is empty again.
signal completely_lost(target: WaryTarget3D)
## The alert went from suspicious to unaware.
signal calmed(target: WaryTarget3D)
## The alert went from detected or searching to unaware.
signal gave_up(target: WaryTarget3D)
## The memory of the target is gone.
signal forgotten(target: WaryTarget3D)
@warning_ignore_restore("unused_signal")

const _TuningSet := preload("../tuning_set.gd")

## How this observer sees and hears. If it is empty, the observer has a person's senses.
@export var senses: WarySenses3D:
	set(value):
		senses = value
		_push()
## When off, the observer neither sees nor hears, and its meters drain. A disabled node counts as off.
@export var enabled: bool = true:
	set(value):
		enabled = value
		_push()
## Multiplies how fast this observer notices: 0.5 for a drowsy guard.
@export_range(0, 2, 0.01, "or_greater") var sensitivity: float = 1:
	set(value):
		sensitivity = value
		_push()
## The physics layers that block sight. Areas never do.
@export_flags_3d_physics var wall_mask: int = 1
## The physics layers that muffle sound.
@export_flags_3d_physics var sound_mask: int = 1
## Draws the real view in the running game, cut by walls and coloured by the alert. It costs up to 256 rays
## in each frame.
@export var show_view: bool = false:
	set(value):
		show_view = value
		_update_overlay()

@export_group("Teams")
## The teams whose targets this observer notices.
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var watches: int = 0xFFFFFFFF:
	set(value):
		watches = value
		_push()

var _tuning: Dictionary[String, WaryTuning] = {}
var _overlay: WaryOverlay3D


## Returns the meter for a target, from 0 to 1. With no target, it is the gravest meter.
func get_level(target: WaryTarget3D = null) -> float:
	return _meter(target)[0]


## Returns the alert for a target. With no target, it is the gravest alert.
func get_alert(target: WaryTarget3D = null) -> Wary.Alert:
	return _meter(target)[1]


## Says why the observer does or does not see a target. [code]verdict[/code] is "seen", "out_of_range",
## "out_of_view", "too_faint", "blocked", "pending", "ignored" or "invalid". The other keys are
## [code]distance[/code], [code]zone[/code], [code]exposure[/code], [code]light[/code], [code]clarity[/code],
## [code]rate[/code], [code]seconds_left[/code], [code]disregard[/code] and [code]bad_input[/code].
func explain(target: WaryTarget3D) -> Dictionary:
	return _ask(&"explain", [_id_of(target)], {"verdict": "invalid"})


## Returns what the observer would act on: its [code]target[/code], which may be null, and its last known
## [code]position[/code]. It is empty while the observer is unaware.
func get_lead() -> Dictionary:
	var lead: Array = _ask(&"lead", [], [])
	return {} if lead.is_empty() else {"target": _world._members.get(lead[0]), "position": lead[1]}


## Returns the global direction in which a camera points, or in which a guard should look now.
func get_facing() -> Vector3:
	return _ask(&"facing", [], Vector3.ZERO)


## Returns the outline of the view in global coordinates, cut by walls: the eye, and then the rim. Call it in
## [method Node._physics_process].
func get_view() -> PackedVector3Array:
	var shapes: Array = _world._shapes(self) if _world != null else []
	return PackedVector3Array() if shapes.is_empty() else shapes[0][1]


## Tells the observer that [param attacker] has hurt it. By default, that detects the attacker.
func take_damage(attacker: WaryTarget3D) -> void:
	if _id_of(attacker) != 0 and attacker.is_inside_tree():
		_tell("damage", attacker, attacker.global_position)


## Makes the observer detect a target now.
func reveal(target: WaryTarget3D) -> void:
	if _id_of(target) != 0 and target.is_inside_tree():
		_tell("reveal", target, target.global_position)


## Makes the observer search at a global position, for a target or for nobody in particular.
func search(where: Vector3, target: WaryTarget3D = null) -> void:
	_tell("search", target, where)


## Makes the observer forget a target. With none, it forgets the noises that nobody made.
func forget(target: WaryTarget3D = null) -> void:
	_tell("forget", target)


## The observer forgets everything, and notices nothing until [method wake].
func knock_out() -> void:
	_tell("knock_out")


## Undoes [method knock_out].
func wake() -> void:
	_tell("wake")


## For this observer alone, multiplies how well a target is seen and heard. 1 undoes either.
func set_disguise(target: WaryTarget3D, sight: float, sound: float = 1) -> void:
	_ask(&"set_disguise", [_id_of(target), sight, sound])


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_update_overlay()


func _get_configuration_warnings() -> PackedStringArray:
	var native: Object = WaryWorld3D._new_native()
	if native == null:
		return [WaryWorld3D._NO_LIBRARY]
	return _TuningSet.new(_tuning_parts()).send(native, true)


func _update_overlay() -> void:
	var is_wanted: bool = show_view or Engine.is_editor_hint()
	if is_wanted and _overlay == null:
		_overlay = WaryOverlay3D.new()
		_overlay._observer = self
		add_child(_overlay, false, INTERNAL_MODE_FRONT)
	elif not is_wanted and _overlay != null:
		_overlay.queue_free()
		_overlay = null


func _role() -> String:
	return "observer"


func _tuning_parts() -> Dictionary[String, WaryTuning]:
	return {"senses": senses}


func _push() -> void:
	if _world == null:
		return
	var parts: Dictionary[String, WaryTuning] = _tuning_parts()
	var tuning_id: int = _world._hold_tuning(parts)
	_world._release_tuning(_tuning)
	_tuning = parts
	_ask(&"set_observer", [tuning_id, watches, enabled and not _is_disabled(), sensitivity])


func _on_removed() -> void:
	_world._release_tuning(_tuning)
	_tuning = {}


func _is_disabled() -> bool:
	var node: Node = self
	while node != null and node.process_mode == PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == PROCESS_MODE_DISABLED


func _meter(target: WaryTarget3D) -> Array:
	return _ask(&"meter", [] if target == null else [_id_of(target)], [0.0, Wary.Alert.UNAWARE])


func _tell(news: String, target: WaryTarget3D = null, where: Vector3 = Vector3.ZERO) -> void:
	_ask(&"tell", [news, _id_of(target), where])


# All that the editor's picture of this node depends on.
func _preview_state() -> Array:
	return [global_transform, WaryTuning.revision, _tuning_parts()]


# Puts this node alone in `native`, as member 1, for the editor to draw.
func _preview(native: Object) -> void:
	_TuningSet.new(_tuning_parts()).send(native)
	native.call(&"add", 1, get_instance_id(), _role())
