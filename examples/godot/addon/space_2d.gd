@tool
class_name WarySpace2D
## What wary does differently in 2D, seen from above. [WarySpace3D] has the same members.

## One metre, in this space's unit.
const METRE: float = Wary.PIXELS_PER_METRE
## Whether a shape may stop only the rays that meet its front.
const HAS_ONE_SIDED_SHAPES: bool = false
## Rays end this far from a target.
const LIFT: Vector2 = Vector2.ZERO
## What a node is told when its world changes.
const WORLD_CHANGED: int = CanvasItem.NOTIFICATION_WORLD_2D_CHANGED


## Returns the way that a node faces: its +X.
static func facing_of(node: Node2D) -> Vector2:
	return node.global_transform.x.normalized()


## Turns a node to a global direction, under any parent. A [param weight] below 1 turns it part of the way.
static func turn(node: Node2D, direction: Vector2, weight: float = 1) -> void:
	var parent: Transform2D = node.global_transform * node.transform.affine_inverse()
	var local: Vector2 = parent.affine_inverse().basis_xform(direction) * signf(node.scale.x)
	if local != Vector2.ZERO:
		node.rotation = lerp_angle(node.rotation, local.angle(), weight)


## Returns the part of a vector that lies along the ground, which is all of it.
static func along_ground(vector: Vector2) -> Vector2:
	return vector


## Returns the direction along the ground at an angle, in radians.
static func around(angle: float) -> Vector2:
	return Vector2.UP.rotated(angle)


## Returns the velocity at which a body falls, which is none.
static func fall(_body: CharacterBody2D, _delta: float) -> Vector2:
	return Vector2.ZERO
