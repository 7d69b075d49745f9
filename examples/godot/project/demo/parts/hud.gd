extends Control
## Draws an arc round the player for each observer who is noticing them. It points at the observer, and fills
## with the meter.

const RADIUS: float = 64
const HALF_ARC: float = 0.45

@export var player: DemoPlayer


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var camera: Camera3D = get_viewport().get_camera_3d()
	var here: Vector3 = player.target.global_position
	var centre: Vector2 = camera.unproject_position(here)
	for watcher: WaryObserver3D in player.target.get_watchers():
		var toward: Vector3 = WarySpace3D.along_ground(watcher.global_position - here).normalized()
		var angle: float = centre.angle_to_point(camera.unproject_position(here + toward))
		var filled: float = HALF_ARC * watcher.get_level(player.target)
		var color: Color = WaryOverlay3D.COLORS[watcher.get_alert(player.target)]
		draw_arc(centre, RADIUS, angle - HALF_ARC, angle + HALF_ARC, 16, Color(0, 0, 0, 0.6), 12, true)
		draw_arc(centre, RADIUS, angle - filled, angle + filled, 16, color, 8, true)
		draw_set_transform(centre, angle)
		draw_colored_polygon([Vector2(RADIUS + 22, 0), Vector2(RADIUS + 9, -7), Vector2(RADIUS + 9, 7)], color)
		draw_set_transform(Vector2.ZERO)
