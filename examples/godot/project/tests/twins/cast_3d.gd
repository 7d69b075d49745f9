extends "../stage_3d.gd"
# The nodes that most tests begin with.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

const METRE = WarySpace3D.METRE


func add_eyes(parent = self):
	return put(WaryObserver3D.new(), null, parent)


func add_target(ahead, aside = 0.0):
	return put(WaryTarget3D.new(), at(ahead, aside))


func add_wall(ahead, depth = 0.2, parent = self):
	return put(with_box(StaticBody3D.new(), depth, 8), at(ahead), parent)


# One cone, whose meter fills in the same time at any distance.
func steady_senses(seconds, half_angle = 45):
	return WarySenses3D.new().with_values({
		"vision_zones": Array([zone(half_angle, 20)], TYPE_OBJECT, "Resource", WaryZone3D),
		"awareness_threat_far_seconds": seconds,
		"awareness_threat_close_seconds": seconds,
	})


func zone(half_angle, metres):
	return WaryZone3D.new().with_values({"cone_half_angle": half_angle, "cone_range": metres * METRE})


func check_verdict(eyes, target, verdict, what = "the verdict"):
	await wait(0.5)
	check_equal(eyes.explain(target).verdict, verdict, what)
