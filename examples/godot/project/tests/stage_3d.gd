extends "suite.gd"
# Places and shapes, in metres, for the tests that are the same in 2D and 3D.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func at(ahead, aside = 0.0):
	return Vector3(aside, 0, -ahead)


func with_box(body, depth, width):
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(width, 2, depth)
	body.add_child(collider)
	return body


func turn_about(node):
	node.rotate_y(PI)


func mirror(node):
	node.scale.z = -1


func separate_viewport():
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	return viewport


func add_ground():
	var region := NavigationRegion3D.new()
	var mesh := NavigationMesh.new()
	mesh.vertices = [at(20, -20), at(20, 20), at(-20, 20), at(-20, -20)]
	mesh.add_polygon([0, 1, 2, 3])
	region.navigation_mesh = mesh
	put(region)
	put(with_box(StaticBody3D.new(), 60, 60), Vector3(0, -2, 0))
