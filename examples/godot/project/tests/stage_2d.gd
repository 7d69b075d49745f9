extends "suite.gd"
# Places and shapes, in metres, for the tests that are the same in 2D and 3D.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func at(ahead, aside = 0.0):
	return Vector2(ahead, aside) * 32


func with_box(body, depth, width):
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = at(depth, width)
	body.add_child(collider)
	return body


func turn_about(node):
	node.rotate(PI)


func mirror(node):
	node.scale.x = -1


func separate_viewport():
	return SubViewport.new()


func add_ground():
	var region := NavigationRegion2D.new()
	var mesh := NavigationPolygon.new()
	mesh.vertices = [at(20, -20), at(20, 20), at(-20, 20), at(-20, -20)]
	mesh.add_polygon([0, 1, 2, 3])
	region.navigation_polygon = mesh
	put(region)
