@tool
@icon("../icons/member_3d.svg")
class_name WaryWorld3D
extends RefCounted
## All the observers and targets in one [World3D].
##
## It makes itself, and steps at the start of each physics frame unless the tree is paused. Get it for a noise
## that nobody made, or for a save:
## [codeblock]
## WaryWorld3D.of(self).make_noise(stone.global_position, radius)
## [/codeblock]

## A step has ended, and all its signals have been emitted.
signal stepped
signal _stepping

const _Rays := preload("rays_3d.gd")
const _TuningSet := preload("../tuning_set.gd")
const _NATIVE_CLASS: StringName = &"WaryNative3D"
const _NO_LIBRARY: String = "wary's library for this platform is missing from addons/wary/bin, so nobody is noticed."

static var _has_reported_no_library: bool = false

## How late things may be noticed, and how many guards attack at once. It lasts across changes of scene.
var pace: WaryPace:
	set(value):
		pace = value
		_pace = _TuningSet.new({"pace": pace})
		_send(_pace)

var _native: Object
var _rays: _Rays
var _is_blocked: Callable
var _tree: SceneTree
var _root: Window
var _engine_world: int
var _members: Dictionary[int, WaryMember3D] = {}
var _leaving: Dictionary[int, bool] = {}
var _departed: Dictionary[int, int] = {}
var _last_id: int = 0
var _loads: int = 0
var _tunings: Dictionary[Dictionary, _TuningSet] = {}
var _spare_tuning_ids: Array[int] = []
var _pace: _TuningSet = _TuningSet.new({"pace": null})
var _revision: int = -1


## Returns the world of a node that is in the tree. It is null if the add-on's library is missing.
static func of(node: Node) -> WaryWorld3D:
	var engine_world: World3D = node.get_viewport().find_world_3d()
	var world: WaryWorld3D = engine_world.get_meta(&"_wary") if engine_world.has_meta(&"_wary") else null
	if world != null and world._engine_world == engine_world.get_instance_id():  # A copy has the same metadata.
		return world
	var native: Object = _new_native()
	if native == null:
		if not _has_reported_no_library:
			push_error(_NO_LIBRARY)
		_has_reported_no_library = true
		return null
	world = WaryWorld3D.new()
	world._native = native
	world._rays = _Rays.new(engine_world.space, world._members)
	world._engine_world = engine_world.get_instance_id()
	world._is_blocked = world._rays.is_blocked
	world._tree = node.get_tree()
	world._root = world._tree.root
	world._tree.physics_frame.connect(world._step)
	engine_world.set_meta(&"_wary", world)
	return world


## Makes a noise that nobody made, such as a thrown stone. It fades to nothing at [param radius].
func make_noise(position: Vector3, radius: float, loudness: float = 1, kind: int = 0) -> void:
	_native.call(&"make_noise", 0, position, radius, loudness, kind)


## Returns all that the observers know and are doing, to store with [method FileAccess.store_var]. Your game
## saves where its nodes are, and their properties.
func save_state() -> Dictionary:
	_remove_those_who_left()
	var ids: Dictionary = {}
	var named: Dictionary[String, WaryMember3D] = _members_by_name()
	for name: String in named:
		ids[name] = named[name]._id
	return {"crowd": _native.call(&"save"), "ids": ids}


## Restores a [method save_state], once the nodes are in the tree. They are matched by
## [member WaryMember3D.save_name], and a node that the save lacks starts afresh. It returns "", or else the
## cause of a failure, which changes nothing.
func load_state(state: Dictionary) -> String:
	if not (state.get("crowd") is PackedByteArray and state.get("ids") is Dictionary):
		return "not_a_save"
	var ids: Dictionary = state.ids
	if not ids.values().all(func(id: Variant) -> bool: return id is int):
		return "not_a_save"
	_remove_those_who_left()
	var error: String = _native.call(&"load", state.crowd)
	if error != "":
		return error
	_loads += 1
	_departed = {}
	var named: Dictionary[String, WaryMember3D] = _members_by_name()
	_members.clear()
	for name: Variant in ids:
		var id: int = ids[name]
		_last_id = maxi(_last_id, id)
		if not (name is String and named.has(name)):
			_native.call(&"adopt", id)
			_native.call(&"remove", id)
	for name: String in named:
		var member: WaryMember3D = named[name]
		member._id = ids.get(name, 0)
		if _native.call(&"adopt", member._id, member.get_instance_id(), member._role()):
			_members[member._id] = member
		else:
			_enrol(member)
	for member: WaryMember3D in named.values():
		_add(member)
	for id: int in _members.keys():
		if _members.has(id):
			_members[id]._on_loaded()
	return ""


static func _new_native() -> Object:
	return ClassDB.instantiate(_NATIVE_CLASS) if ClassDB.class_exists(_NATIVE_CLASS) else null


func _step() -> void:
	if _tree.paused:
		return
	var _kept_alive: WaryWorld3D = self  # A signal's handler may free the viewport.
	if not (_leaving.is_empty() and _departed.is_empty()):
		_departed = _remove_those_who_left()
	if _members.is_empty() or not _rays.open():
		return
	_stepping.emit()
	if _revision != WaryTuning.revision:
		_revision = WaryTuning.revision
		for tuning: _TuningSet in _tunings.values() + [_pace]:
			_send(tuning)
	var loads: int = _loads
	for news: Array in _native.call(&"update", _root.get_physics_process_delta_time(), _is_blocked):
		if loads == _loads:  # After a load, the rest of the news is about another time.
			_deliver(news)
	stepped.emit()


# Both nodes are looked up afresh, because an earlier handler may have freed them.
func _deliver(news: Array) -> void:
	var observer: WaryObserver3D = _members.get(news[0])
	if observer == null or not observer.is_inside_tree():
		return
	var target_id: int = news[1]
	var target: WaryTarget3D = _members.get(target_id)
	if _departed.has(target_id):
		target = instance_from_id(_departed[target_id])
	if news[2] is String:
		var event: String = news[2]
		observer.emit_signal(event, target)
	else:
		(observer as WaryGuard3D)._obey(news, target)


func _shapes(observer: WaryObserver3D) -> Array:
	if _members.size() == _leaving.size() or not _rays.open():
		return []
	if observer == null:
		return _native.call(&"draw", null, _rays.clear_share)
	return _native.call(&"draw", observer._id, _rays.clear_share)


func _add(member: WaryMember3D) -> void:
	if member._world == null:
		member._world = self
		_enrol(member)
	_leaving.erase(member._id)
	member._push()
	member._hide_from_carrier(true)


func _enrol(member: WaryMember3D) -> void:
	_last_id += 1
	member._id = _last_id
	_members[_last_id] = member
	_native.call(&"add", _last_id, member.get_instance_id(), member._role())


func _remove(member: WaryMember3D) -> void:
	member._on_removed()
	_native.call(&"remove", member._id)
	_members.erase(member._id)
	_leaving.erase(member._id)
	member._world = null


# Returns their instance ids, by their ids.
func _remove_those_who_left() -> Dictionary[int, int]:
	var departed: Dictionary[int, int] = {}
	for id: int in _leaving.keys():
		departed[id] = _members[id].get_instance_id()
		_remove(_members[id])
	return departed


# Namesakes are told apart by the order in which they came.
func _members_by_name() -> Dictionary[String, WaryMember3D]:
	var named: Dictionary[String, WaryMember3D] = {}
	var counts: Dictionary[String, int] = {}
	for member: WaryMember3D in _members.values():
		var name: String = member._role() + " " + (member.save_name if member.save_name else str(member.get_path()))
		counts[name] = counts.get(name, 0) + 1
		named["%s %d" % [name, counts[name]]] = member
	return named


func _hold_tuning(parts: Dictionary[String, WaryTuning]) -> int:
	if not _tunings.has(parts):
		var id: int = _tunings.size() if _spare_tuning_ids.is_empty() else _spare_tuning_ids.pop_back()
		_tunings[parts] = _TuningSet.new(parts, id)
		_send(_tunings[parts])
	_tunings[parts].users += 1
	return _tunings[parts].id


func _release_tuning(parts: Dictionary[String, WaryTuning]) -> void:
	if parts.is_empty():
		return
	_tunings[parts].users -= 1
	if _tunings[parts].users == 0:
		_spare_tuning_ids.append(_tunings[parts].id)
		_tunings.erase(parts)


func _send(tuning: _TuningSet) -> void:
	for problem: String in tuning.send(_native):
		push_warning("wary: " + problem)
