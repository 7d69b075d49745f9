@tool
extends Node3D
# Paints fans and lines that are given in global coordinates.

var _mesh: ImmediateMesh = ImmediateMesh.new()
var _material: StandardMaterial3D = StandardMaterial3D.new()


func _init() -> void:
	_material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	_material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	_material.cull_mode = BaseMaterial3D.CULL_DISABLED
	_material.vertex_color_use_as_albedo = true
	_material.vertex_color_is_srgb = true
	var instance: MeshInstance3D = MeshInstance3D.new()
	instance.mesh = _mesh
	instance.material_override = _material
	instance.top_level = true
	instance.position = WarySpace3D.LIFT  # A route on the floor would flicker.
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance, false, INTERNAL_MODE_BACK)


# Each of `fans` and `lines` is a list of [points, colour].
func _paint(fans: Array[Array], lines: Array[Array]) -> void:
	_mesh.clear_surfaces()
	_add_surface(Mesh.PRIMITIVE_TRIANGLES, fans)
	_add_surface(Mesh.PRIMITIVE_LINES, lines)


func _add_surface(primitive: Mesh.PrimitiveType, strokes: Array[Array]) -> void:
	if strokes.is_empty():
		return
	_mesh.surface_begin(primitive)
	for stroke: Array in strokes:
		var points: PackedVector3Array = stroke[0]
		var color: Color = stroke[1]
		_mesh.surface_set_color(color)
		for i: int in range(1, points.size()):
			if primitive == Mesh.PRIMITIVE_TRIANGLES:
				_mesh.surface_add_vertex(points[0])
			_mesh.surface_add_vertex(points[i - 1])
			_mesh.surface_add_vertex(points[i])
	_mesh.surface_end()
