@tool
@icon("../icons/camera_3d.svg")
class_name WaryCamera3D
extends WaryObserver3D
## A security camera that sweeps, tracks what it sees, and raises the alarm.
##
## It has all that a [WaryObserver3D] has. This node is the mount, and stays still. The view turns about it,
## and [member head] turns with the view. Turn on [member WaryObserver3D.show_view] for a beam
## that is the real cone.

## How the camera sweeps and tracks. If it is empty, the camera turns 30 degrees to each side.
@export var sweep: WarySweep:
	set(value):
		sweep = value
		_push()
## A model or a light to turn with the view.
@export var head: Node3D:
	set(value):
		head = value
		update_configuration_warnings()


## Returns whether the camera is following a target, and not sweeping.
func is_tracking() -> bool:
	return _ask(&"is_tracking", [], false)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super()
	if _head_turns_mount():
		warnings.append("head must not be this node or above it, because that would turn the mount too.")
	return warnings


func _role() -> String:
	return "camera"


func _tuning_parts() -> Dictionary[String, WaryTuning]:
	return {"senses": senses, "sweep": sweep}


func _push() -> void:
	super()
	if _world != null and not _world.stepped.is_connected(_turn_head):
		_world.stepped.connect(_turn_head)


func _on_removed() -> void:
	super()
	_world.stepped.disconnect(_turn_head)


func _head_turns_mount() -> bool:
	return is_instance_valid(head) and (head == self or head.is_ancestor_of(self))


func _turn_head() -> void:
	if is_instance_valid(head) and head.is_inside_tree() and not _head_turns_mount():
		WarySpace3D.turn(head, get_facing())
