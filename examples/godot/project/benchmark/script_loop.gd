extends Node3D
## What a careful author would write without wary: each guard thinks every sixth frame, in turns. It has wary's
## cone and meter, but no alerts, memory or hearing, and it casts each ray one way only.

signal detected(guard: Node3D, target: Node3D)

const TURNS: int = 6
const RANGE: float = 20
const COSINE: float = 0.70711
const CELL: float = RANGE + 1  # The margin covers a target's movement until the grid is next built.

var guards: Array[Node3D] = []
var targets: Array[Node3D] = []
var uses_grid: bool = false

var _frame: int = 0
var _places: PackedVector3Array = []
var _everyone: PackedInt32Array = []
var _near: Dictionary[Vector2i, PackedInt32Array] = {}
var _meters: Array[Dictionary] = []
var _ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()


func _ready() -> void:
	_everyone = range(targets.size())
	for guard: Node3D in guards:
		_meters.append({})


func _physics_process(delta: float) -> void:
	var space: PhysicsDirectSpaceState3D = get_world_3d().direct_space_state
	var seconds: float = delta * TURNS
	var nobody: PackedInt32Array = []
	_places.clear()
	for target: Node3D in targets:
		_places.append(target.global_position)
	if uses_grid and _frame % TURNS == 0:
		_build_grid()
	for i: int in range(_frame % TURNS, guards.size(), TURNS):
		var pose: Transform3D = guards[i].global_transform
		var eye: Vector3 = pose.origin
		var meters: Dictionary = _meters[i]
		var drain: float = seconds / 5
		for j: int in _near.get(Vector2i(int(eye.x / CELL), int(eye.z / CELL)), nobody) if uses_grid else _everyone:
			if eye.distance_squared_to(_places[j]) > RANGE * RANGE:
				continue
			var distance: float = eye.distance_to(_places[j])
			if pose.basis.z.dot(eye - _places[j]) < distance * COSINE:
				continue
			_ray.from = eye
			_ray.to = _places[j]
			if space.intersect_ray(_ray).is_empty():
				var before: float = meters.get(j, 0.0)
				var level: float = minf(before + lerpf(0.05, 10, pow(2, -10 * distance / RANGE)) * seconds, 1)
				meters[j] = level + drain
				if before < 0.999 and level == 1:
					detected.emit(guards[i], targets[j])
		if not meters.is_empty():
			for j: int in meters.keys():
				meters[j] -= drain
				if meters[j] <= 0:
					meters.erase(j)
	_frame += 1


func _build_grid() -> void:
	_near.clear()
	for j: int in _places.size():
		var home: Vector2i = Vector2i(int(_places[j].x / CELL), int(_places[j].z / CELL))
		for x: int in range(-1, 2):
			for y: int in range(-1, 2):
				var cell: Vector2i = home + Vector2i(x, y)
				if not _near.has(cell):
					_near[cell] = PackedInt32Array()
				_near[cell].append(j)
