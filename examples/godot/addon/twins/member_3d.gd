@tool
@icon("../icons/member_3d.svg")
class_name WaryMember3D
extends Node3D
## The base of [WaryObserver3D] and [WaryTarget3D].
##
## A member belongs to the [WaryWorld3D] of its viewport. It keeps what it knows when it is reparented, and is
## forgotten once it has been out of the tree for a physics frame.
## [br][br]
## A member's own colliders never block its rays. They are the character or rigid body that carries it with
## all below that body, its own children, a parent body that encloses it, and [member housing].

## More colliders that belong to this node, each with all below it.
@export var housing: Array[Node] = []
## What a save calls this node. If it is empty, the node's path is used. Set it on nodes that you spawn or move.
@export var save_name: String = ""

var _world: WaryWorld3D
var _id: int = 0
var _carrier: PhysicsBody3D
var _carrier_rids: Array[RID] = []


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE, WarySpace3D.WORLD_CHANGED:
			if is_inside_tree():
				_enter()
		NOTIFICATION_EXIT_TREE:
			if _world != null:
				_hide_from_carrier(false)
				_world._leaving[_id] = true
		NOTIFICATION_PREDELETE:
			if _world != null:
				_world._remove(self)
		NOTIFICATION_DISABLED, NOTIFICATION_ENABLED:
			_push()


func _enter() -> void:
	var world: WaryWorld3D = WaryWorld3D.of(self)
	if _world != null and _world != world:
		_world._remove(self)
	var above: Node = get_parent()
	while above != null and not (above is CharacterBody3D or above is RigidBody3D):
		above = above.get_parent()
	_carrier = above as PhysicsBody3D
	_carrier_rids.assign([_carrier.get_rid()] if _carrier != null else [])
	if world != null:
		world._add(self)


# An observer does not notice a target that rides on the same body.
func _hide_from_carrier(is_hidden: bool) -> void:
	if _carrier == null:
		return
	var factor: float = 0.0 if is_hidden else 1.0
	for other: WaryMember3D in _carrier.find_children("*", "WaryMember3D", true, false):
		if other._carrier == _carrier and other._world == _world:
			_world._native.call(&"set_disguise", _id, other._id, factor, factor)
			_world._native.call(&"set_disguise", other._id, _id, factor, factor)


func _role() -> String:
	return ""


# Sends this node's properties to the library.
func _push() -> void:
	pass


func _on_removed() -> void:
	pass


func _on_loaded() -> void:
	pass


func _ask(method: StringName, arguments: Array = [], fallback: Variant = null) -> Variant:
	return _world._native.callv(method, [_id] + arguments) if _world != null else fallback


# 0 is nobody.
func _id_of(other: WaryMember3D) -> int:
	return other._id if other != null and other._world == _world else 0
