@tool
extends Node2D
# Paints fans and lines that are given in global coordinates.

var _fans: Array[Array] = []
var _lines: Array[Array] = []


func _init() -> void:
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		queue_redraw()


func _draw() -> void:
	if global_transform.determinant() == 0:
		return
	draw_set_transform_matrix(global_transform.affine_inverse())
	for fan: Array in _fans:
		var points: PackedVector2Array = fan[0]
		var color: Color = fan[1]
		var corners: PackedInt32Array = []
		for i: int in range(2, points.size()):
			corners.append_array([0, i - 1, i])
		RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), corners, points, [color])
	for line: Array in _lines:
		var points: PackedVector2Array = line[0]
		var color: Color = line[1]
		draw_polyline(points, color)


# Each of `fans` and `lines` is a list of [points, colour].
func _paint(fans: Array[Array], lines: Array[Array]) -> void:
	_fans = fans
	_lines = lines
	queue_redraw()
