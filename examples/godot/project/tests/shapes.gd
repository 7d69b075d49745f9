extends "twins/cast_3d.gd"
# Walls and mounts that only one of 2D and 3D has.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


# The wall's near face is 4 m ahead. The target must never be glimpsed, even in the first frame.
func check_wall(eyes, target, wall, metre = 1.0):
	var events = record(eyes, ["sight_gained"])
	await check_verdict(eyes, target, "blocked")
	check_equal(events, [])
	var flat = func(point): return point if point is Vector2 else Vector2(point.x, point.z)
	var view = Array(eyes.get_view()).map(flat)
	var ahead = flat.call(target.position).normalized() * metre
	var is_lit = func(metres): return Geometry2D.is_point_in_polygon(ahead * metres, view)
	check_equal([3.95, 4.05].map(is_lit), [true, false], "the view before and behind the wall's face")
	wall.free()
	await check_verdict(eyes, target, "seen")
	eyes.free()
	target.free()


func test_one_sided_meshes_block_from_both_sides():
	for angle in [0, PI]:
		var wall := StaticBody3D.new()
		var quad := QuadMesh.new()
		quad.size = Vector2(5, 5)
		for ahead in [4, 6]:
			var collider = put(CollisionShape3D.new(), at(ahead, 0.3), wall)
			collider.shape = quad.create_trimesh_shape()
			collider.rotation.y = angle
		await check_wall(add_eyes(), add_target(8), put(wall))


func test_csg_blocks_from_outside_and_inside():
	var box := CSGBox3D.new()
	box.size = Vector3(6, 4, 2)
	box.use_collision = true
	put(box, at(5, 0.3))
	await wait(0.1)
	await check_verdict(put(WaryObserver3D.new(), at(5)), add_target(9), "blocked", "from inside")
	await check_wall(add_eyes(), add_target(8), box)


func test_new_csg_blocks_at_once():
	var box := CSGBox3D.new()
	box.use_collision = true
	await check_wall(add_eyes(), add_target(8), put(box, at(4.5, 0.1)))


func test_a_grid_map_blocks():
	var map := GridMap.new()
	var shape := BoxShape3D.new()
	shape.size = Vector3(2, 2, 2)
	map.mesh_library = MeshLibrary.new()
	map.mesh_library.create_item(0)
	map.mesh_library.set_item_shapes(0, [shape, Transform3D.IDENTITY])
	for x in [-1, 0]:  # The ray runs along their seam.
		map.set_cell_item(Vector3i(x, 0, -3), 0)
	await check_wall(add_eyes(), add_target(8), put(map, Vector3(0, -1, 0)))


func test_a_tile_map_layer_blocks_its_own_children():
	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(32, 32)
	tiles.add_physics_layer()
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	tiles.add_source(source)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)])
	var layer := TileMapLayer.new()
	layer.tile_set = tiles
	for y in [-1, 0]:
		layer.set_cell(Vector2i(4, y), 0, Vector2i.ZERO)
	var inside = put(WaryObserver2D.new(), Vector2(140, 8), layer)
	var target = put(WaryTarget2D.new(), Vector2(256, 0))
	put(layer)
	var eyes = put(WaryObserver2D.new())
	var events = record(eyes, ["sight_gained"])
	await check_verdict(inside, target, "blocked", "from inside a tile")
	check_equal(events, [])
	await check_wall(eyes, target, layer, 32)


func test_an_eye_under_a_scaled_bone():
	var body = put(with_box(CharacterBody3D.new(), 1, 1))
	var skeleton = put(Skeleton3D.new(), null, body)
	skeleton.scale = Vector3.ONE * 0.01
	skeleton.add_bone("head")
	skeleton.set_bone_pose_scale(0, Vector3(3, 1, 2))
	skeleton.set_bone_pose_rotation(0, Quaternion(Vector3.UP, PI))
	var attachment := BoneAttachment3D.new()
	attachment.bone_name = "head"
	var eyes = add_eyes(put(attachment, null, skeleton))
	put(with_box(StaticBody3D.new(), 0.2, 2), at(-1), body)
	await check_verdict(eyes, add_target(-19, 3), "seen")
	await check_verdict(eyes, add_target(-10, 11), "out_of_view")


func test_a_floor_hides_nobody_who_stands_on_it():
	put(with_box(StaticBody3D.new(), 60, 60), Vector3(0, -1, 0))
	var target = add_target(15)
	await check_verdict(put(WaryObserver3D.new(), Vector3(0, 1.6, 0)), target, "seen", "from eye height")
	await check_verdict(add_eyes(), target, "seen", "from the floor")


func test_no_blow_lands_on_a_balcony():
	var guard = put(WaryGuard3D.new(), Vector3(0, 1.6, 0))
	var target = put(WaryTarget3D.new(), Vector3(0, 6, -1))
	var commands = record(guard, ["hitbox_on"])
	guard.reveal(target)
	await wait(5)
	check_equal([guard.get_alert(target), commands], [Wary.Alert.DETECTED, []])
