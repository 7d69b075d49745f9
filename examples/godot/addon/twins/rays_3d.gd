@tool
extends RefCounted
# Casts the rays of one world, past the colliders that belong to the two ends.

# A ray stops this far short of each end, so that a surface which it only touches is no wall.
const _SKIN: float = 0.01 * WarySpace3D.METRE

var _space: RID
var _members: Dictionary[int, WaryMember3D]
var _state: PhysicsDirectSpaceState3D
var _ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()
var _point: PhysicsPointQueryParameters3D = PhysicsPointQueryParameters3D.new()


func _init(space: RID, members: Dictionary[int, WaryMember3D]) -> void:
	_space = space
	_members = members


# Call it before the casts of a frame. It is false while the space is locked.
func open() -> bool:
	_state = PhysicsServer3D.space_get_direct_state(_space)
	return _state != null


func is_blocked(from: Vector3, to: Vector3, observer_id: int, target_id: int, is_sound: bool) -> bool:
	var observer: WaryObserver3D = _members[observer_id]
	var target: WaryMember3D = _members.get(target_id)
	to += WarySpace3D.LIFT
	var skin: Vector3 = (to - from).limit_length(_SKIN)
	_ray.collision_mask = observer.sound_mask if is_sound else observer.wall_mask
	_ray.exclude = observer._carrier_rids + target._carrier_rids if target != null else observer._carrier_rids
	if _first_wall(from + skin, to - skin, true, observer, target):
		return true
	if not WarySpace3D.HAS_ONE_SIDED_SHAPES:
		return false
	return not _first_wall(to - skin, from + skin, false, observer, target).is_empty()


# Returns the share of a ray that is clear, for the outline of a view.
func clear_share(from: Vector3, to: Vector3, observer_id: int) -> float:
	var observer: WaryObserver3D = _members[observer_id]
	if not observer.is_inside_tree():
		return 0
	var skin: Vector3 = (to - from).limit_length(_SKIN)
	_ray.collision_mask = observer.wall_mask
	_ray.exclude = observer._carrier_rids
	var end: Vector3 = _first_wall(from + skin, to, true, observer, null).get("position", to)
	while WarySpace3D.HAS_ONE_SIDED_SHAPES and from.distance_to(end) > 3 * _SKIN:
		var behind: Vector3 = _first_wall(end - skin, from + skin, false, observer, null).get("position", end)
		if from.distance_to(behind) >= from.distance_to(end):
			break
		end = behind
	return 1.0 if end == to else from.distance_to(end) / from.distance_to(to)


func _first_wall(from: Vector3, to: Vector3, from_inside: bool, one: WaryMember3D, other: WaryMember3D) -> Dictionary:
	_ray.from = from
	_ray.to = to
	_ray.hit_from_inside = from_inside
	var hit: Dictionary = _state.intersect_ray(_ray)
	while not hit.is_empty():
		var collider: Node = hit.collider if hit.collider is Node else null  # A server's body has no node.
		if collider == null or not (_owns(one, collider) or (other != null and _owns(other, collider))):
			break
		var skipped: Array[RID] = _ray.exclude
		skipped.append(hit.rid)
		_ray.exclude = skipped
		hit = _state.intersect_ray(_ray)
	return hit


func _owns(member: WaryMember3D, collider: Node) -> bool:
	if member.is_ancestor_of(collider) or (member._carrier != null and member._carrier.is_ancestor_of(collider)):
		return true
	for part: Variant in member.housing:
		if is_instance_valid(part):
			var node: Node = part
			if node == collider or node.is_ancestor_of(collider):
				return true
	return collider is PhysicsBody3D and collider.is_ancestor_of(member) and _encloses(collider, member)


func _encloses(collider: Node, member: WaryMember3D) -> bool:
	_point.position = member.global_position
	return _state.intersect_point(_point).any(func(found: Dictionary) -> bool: return found.collider == collider)
