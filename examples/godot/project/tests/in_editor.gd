@tool
extends Node
# In the editor, with "-- --check-editor": compiles every script, opens the demo's scenes, and looks at their cones.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func _ready():
	if "--check-editor" in OS.get_cmdline_user_args() and get_parent() != get_tree().root:
		var checker = get_script().new()  # This scene leaves the tree when another is opened.
		get_tree().root.add_child.call_deferred(checker)
		checker.run.call_deferred()


func run():
	var editor = Engine.get_singleton("EditorInterface")
	var cones := 0
	load_scripts("res://")
	for scene in ["threat_bar", "security_camera", "melee", "level"]:
		await get_tree().create_timer(1).timeout
		editor.open_scene_from_path("res://demo/%s.tscn" % scene)
		await get_tree().create_timer(1).timeout
		for node in editor.get_edited_scene_root().find_children("*"):
			if node is WaryObserver2D:
				cones += node._overlay._fans.size()
			elif node is WaryObserver3D:
				cones += int(node._overlay._mesh.get_surface_count() > 0)
			if node.has_method("_tuning_parts") and node._get_configuration_warnings():
				push_error(node._get_configuration_warnings())
	await check_warning(editor.get_edited_scene_root().get_node("WaryCamera3D"))
	print("the editor passed" if cones == 6 else "%d cones are drawn, and not 6" % cones)
	get_tree().quit()


# The inspector reads each property again and again, which must not count as a change.
func check_warning(camera):
	var changed = []
	get_tree().node_configuration_warning_changed.connect(changed.append)
	camera.senses.vision_zones[0].cone_range = 0
	for i in 10:
		camera.senses.get("vision_zones")
		await get_tree().process_frame
	if changed.count(camera) != 1 or camera._overlay._mesh.get_surface_count() > 0:
		push_error("A range of 0 must give one warning and no cone.")


func load_scripts(folder):
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			load_scripts(folder + entry)
		elif entry.ends_with(".gd"):
			load(folder + entry)
