extends Node3D
## Times whole headless frames of one moving level, with each way of detecting. docs/godot.md has the method.

const ScriptLoop := preload("script_loop.gd")
const WAYS: Array[String] = ["no detection", "script", "script with a grid", "wary"]
const ROUNDS: int = 9
const WARM_FRAMES: int = 120
const FRAMES: int = 300

var _guards: Array[Node3D] = []
var _targets: Array[Node3D] = []
var _side: float = 0
var _frame: int = 0
var _detections: int = 0


func _ready() -> void:
	await _compare(200, 4, 120)
	await _compare(1000, 64, 300)
	get_tree().quit()


func _physics_process(_delta: float) -> void:
	_frame += 1
	for guard: Node3D in _guards:
		guard.rotate_y(0.005)
	var turn: float = _frame * 0.06 / _side
	for j: int in _targets.size():
		var place: Vector2 = (Vector2(sin(turn + j * 1.7), cos(turn * 1.5 + j * 2.9)) * 0.4 + Vector2(0.5, 0.5)) * _side
		_targets[j].position = Vector3(place.x, 1.2, place.y)


func _compare(guard_count: int, target_count: int, side: float) -> void:
	var times: Array[PackedInt64Array] = [[], [], [], []]
	var detections: PackedInt32Array = [0, 0, 0, 0]
	for round_number: int in ROUNDS:
		for way: int in WAYS.size():
			var level: Node3D = _build(WAYS[way], guard_count, target_count, side)
			await _time_frames(times[way])
			detections[way] = _detections
			_guards = []
			_targets = []
			level.free()
	print("%d guards by %d targets" % [guard_count, target_count])
	for way: int in WAYS.size():
		var time: float = _mean(times[way])
		var row: Array = [WAYS[way], time, time / _mean(times[-1]), detections[way]]
		print("  %-20s %6.0f us a frame, %.2f times wary's, %d detections" % row)


# Each round plays the same frames, so the least time of each frame leaves out what else the machine was doing.
func _time_frames(least: PackedInt64Array) -> void:
	for i: int in WARM_FRAMES:
		await get_tree().process_frame
	for i: int in FRAMES:
		var start: int = Time.get_ticks_usec()
		await get_tree().process_frame
		var time: int = Time.get_ticks_usec() - start
		if i == least.size():
			least.append(time)
		least[i] = mini(least[i], time)


func _mean(values: PackedInt64Array) -> float:
	var sum: float = 0
	for value: int in values:
		sum += value
	return sum / values.size()


func _build(way: String, guard_count: int, target_count: int, side: float) -> Node3D:
	seed(1)
	_side = side
	_frame = 0
	_detections = 0
	var level: Node3D = Node3D.new()
	for i: int in int(side * side / 60):
		var wall: StaticBody3D = StaticBody3D.new()
		var box: BoxShape3D = BoxShape3D.new()
		box.size = Vector3(randf_range(0.5, 5), 3, randf_range(0.5, 2))
		wall.shape_owner_add_shape(wall.create_shape_owner(wall), box)
		_scatter(wall, level)
	var senses: WarySenses3D = WarySenses3D.new()
	senses.vision_zones.resize(1)
	for i: int in guard_count:
		var guard: Node3D = _new_observer(senses) if way == "wary" else Node3D.new()
		guard.rotation.y = randf() * TAU
		_guards.append(_scatter(guard, level))
	for j: int in target_count:
		_targets.append(_scatter(WaryTarget3D.new() if way == "wary" else Node3D.new(), level))
	if way.begins_with("script"):
		var loop: ScriptLoop = ScriptLoop.new()
		loop.guards = _guards
		loop.targets = _targets
		loop.uses_grid = way != "script"
		loop.detected.connect(_count_detection.unbind(2))
		level.add_child(loop)
	add_child(level)
	_physics_process(0)
	return level


func _new_observer(senses: WarySenses3D) -> Node3D:
	var observer: WaryObserver3D = WaryObserver3D.new()
	observer.senses = senses
	observer.detected.connect(_count_detection.unbind(1))
	return observer


func _scatter(node: Node3D, level: Node3D) -> Node3D:
	node.position = Vector3(randf() * _side, 1.5, randf() * _side)
	level.add_child(node)
	return node


func _count_detection() -> void:
	_detections += 1
