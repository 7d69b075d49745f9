@tool
extends StaticBody3D
## A solid box.

@export var size: Vector3 = Vector3.ONE:
	set(value):
		size = value
		_shape.size = size
		_mesh.size = size
@export var color: Color = Color(0.4, 0.44, 0.52):
	set(value):
		color = value
		_material.albedo_color = color

var _shape: BoxShape3D = BoxShape3D.new()
var _mesh: BoxMesh = BoxMesh.new()
var _material: StandardMaterial3D = StandardMaterial3D.new()


func _init() -> void:
	shape_owner_add_shape(create_shape_owner(self), _shape)
	_material.albedo_color = color
	_mesh.material = _material
	var instance: MeshInstance3D = MeshInstance3D.new()
	instance.mesh = _mesh
	add_child(instance, false, INTERNAL_MODE_BACK)
