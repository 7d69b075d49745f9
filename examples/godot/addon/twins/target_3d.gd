@tool
@icon("../icons/target_3d.svg")
class_name WaryTarget3D
extends WaryMember3D
## Someone or something that a [WaryObserver3D] can notice.
##
## Add it to the player's body, at about the height of the chest.

const _MAX_BODY_POINTS: int = 8

## The teams that this target is in. See [member WaryObserver3D.watches].
@export_flags("1", "2", "3", "4", "5", "6", "7", "8") var teams: int = 1:
	set(value):
		teams = value
		_push()
## Your own number for what this is. A [WaryKind] can give it a priority, or make it evidence.
@export_range(0, 255) var kind: int = 0:
	set(value):
		kind = value
		_push()
## The target is in view when any of this ball is. A weapon's range is measured to its surface.
@export_range(0, 2, 0.01, "or_greater") var radius: float = 0:
	set(value):
		radius = value
		_push()
## Up to 8 local places to cast rays at, such as the head and the feet. With none, one ray goes to this node.
@export var body_points: PackedVector3Array = []:
	set(value):
		body_points = value
		_push()
		update_configuration_warnings()

@export_group("Exposure")
## How well lit the target is. At 0, it is seen only from very near.
@export_range(0, 1, 0.01, "or_greater") var light: float = 1:
	set(value):
		light = value
		_push()
## Multiplies how fast the target is noticed: 0.5 for a crouch.
@export_range(0, 1, 0.01, "or_greater") var stance: float = 1:
	set(value):
		stance = value
		_push()
## Multiplies how fast the target is noticed: 2 for a sprint.
@export_range(0, 2, 0.01, "or_greater") var motion: float = 1:
	set(value):
		motion = value
		_push()
## Multiplies how fast the target is noticed: 0 for a perfect disguise.
@export_range(0, 1, 0.01, "or_greater") var disguise: float = 1:
	set(value):
		disguise = value
		_push()


## Makes a noise here, which fades to nothing at [param noise_radius].
func make_noise(noise_radius: float, loudness: float = 1) -> void:
	if is_inside_tree():
		_ask(&"make_noise", [global_position, noise_radius, loudness, 0])


## Returns the observers who have a level or an alert for this target, for a HUD.
func get_watchers() -> Array[WaryObserver3D]:
	var watchers: Array[WaryObserver3D] = []
	for id: int in _ask(&"watchers", [], []):
		if _world._members[id].is_inside_tree():
			watchers.append(_world._members[id])
	return watchers


func _get_configuration_warnings() -> PackedStringArray:
	if body_points.size() > _MAX_BODY_POINTS:
		return ["body_points has more than %d points, and the rest are left out." % _MAX_BODY_POINTS]
	return []


func _role() -> String:
	return "target"


func _push() -> void:
	var points: PackedVector3Array = body_points.slice(0, _MAX_BODY_POINTS)
	_ask(&"set_target", [teams, kind, radius, light, stance, motion, disguise, points])
