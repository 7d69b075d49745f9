@tool
class_name WarySpace3D
## What wary does differently in 3D. [WarySpace2D] has the same members.

## One metre, in this space's unit.
const METRE: float = 1
## Whether a shape may stop only the rays that meet its front.
const HAS_ONE_SIDED_SHAPES: bool = true
## Rays end this far above a target, so that the floor does not hide one that stands on it.
const LIFT: Vector3 = Vector3(0, 0.02, 0)
## What a node is told when its world changes.
const WORLD_CHANGED: int = Node3D.NOTIFICATION_ENTER_WORLD


## Returns the way that a node faces: its -Z.
static func facing_of(node: Node3D) -> Vector3:
	return -node.global_basis.z.normalized()


## Turns a node to a global direction, under any parent. A [param weight] below 1 turns it part of the way.
static func turn(node: Node3D, direction: Vector3, weight: float = 1) -> void:
	var parent: Basis = node.global_basis * node.basis.inverse()
	var local: Vector3 = (parent.inverse() * direction).normalized() * signf(node.scale.z)
	if not local.cross(Vector3.UP).is_zero_approx():
		node.quaternion = node.quaternion.slerp(Basis.looking_at(local).get_rotation_quaternion(), weight)


## Returns the part of a vector that lies along the ground.
static func along_ground(vector: Vector3) -> Vector3:
	return Vector3(vector.x, 0, vector.z)


## Returns the direction along the ground at an angle, in radians.
static func around(angle: float) -> Vector3:
	return Vector3(sin(angle), 0, -cos(angle))


## Returns the velocity at which a body falls after [param delta] seconds.
static func fall(body: CharacterBody3D, delta: float) -> Vector3:
	return Vector3.ZERO if body.is_on_floor() else Vector3(0, body.velocity.y, 0) + body.get_gravity() * delta
