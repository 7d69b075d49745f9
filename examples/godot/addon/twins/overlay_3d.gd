@tool
@icon("../icons/overlay_3d.svg")
class_name WaryOverlay3D
extends "../painter_3d.gd"
## Draws what is in force in the running game: every view, meter, lead, memory, route and noise.
##
## Add it anywhere in a level. It costs nothing while it is hidden.

## The colour of each [enum Wary.Alert].
const COLORS: Array[Color] = [Color.WHITE, Color.GOLD, Color(1, 0.25, 0.2), Color.DARK_ORANGE]

const _NOISE_SECONDS: float = 0.5

# When it is set, only that observer's view is drawn.
var _observer: WaryObserver3D
var _previewed: Array = []
var _shapes: Array = []
var _warnings: PackedStringArray = []
var _noises: Array[Array] = []


func _process(_delta: float) -> void:
	if not Engine.is_editor_hint() or _observer == null:
		set_process(false)
		return
	var state: Array = _observer._preview_state()
	if state == _previewed:
		return
	_previewed = state
	var warnings: PackedStringArray = _observer._get_configuration_warnings()
	if warnings != _warnings:  # The editor shows them only after a pause in these calls.
		_warnings = warnings
		_observer.update_configuration_warnings()
	var native: Object = WaryWorld3D._new_native()
	if native != null:
		_observer._preview(native)
		var shapes: Array = native.call(&"draw")
		_show(shapes)


func _physics_process(delta: float) -> void:
	if Engine.is_editor_hint() or not is_visible_in_tree():
		return
	var world: WaryWorld3D = WaryWorld3D.of(self)
	if world == null:
		return
	var shapes: Array = world._shapes(_observer)
	for noise: Array in _noises:
		noise[4] -= delta
	_noises.assign(_noises.filter(func(noise: Array) -> bool: return noise[4] > 0))
	var lingering: Array = _noises.duplicate()
	for shape: Array in shapes:
		if shape[0] == "noise":
			_noises.append(shape + [_NOISE_SECONDS])
	_show(shapes + lingering)


func _show(shapes: Array) -> void:
	if shapes == _shapes:
		return
	_shapes = shapes
	var fans: Array[Array] = []
	var lines: Array[Array] = []
	for shape: Array in shapes:
		var points: PackedVector3Array = shape[1]
		var color: Color = COLORS[shape[2]]
		var size: float = shape[3]
		match shape[0]:
			"view":
				fans.append([points, Color(color, 0.18)])
				lines.append([points + points.slice(0, 1), Color(color, 0.6)])
			"meter":
				fans.append([points + _arc(points[0], 0.7 * WarySpace3D.METRE, size), Color(color, 0.8)])
			"line":
				lines.append([points, color])
			"mark":
				lines.append([_arc(points[0], 0.3 * WarySpace3D.METRE), color])
			"noise":
				lines.append([_arc(points[0], size), color])
	_paint(fans, lines)


func _arc(centre: Vector3, radius: float, share: float = 1) -> PackedVector3Array:
	var points: PackedVector3Array = []
	for i: int in 49:
		points.append(centre + WarySpace3D.around(TAU * share * i / 48) * radius)
	return points
