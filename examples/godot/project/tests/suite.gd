extends Node
# What every test can use.
@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

var checks := 0
var failures := 0


func check(holds, what):
	checks += 1
	if not holds:
		failures += 1
		push_error("failed: %s" % what)


func check_equal(actual, expected, what = ""):
	check(actual == expected, "%s is %s, and not %s" % [what, actual, expected])


func check_near(actual, expected, margin, what = ""):
	check(abs(actual - expected) <= margin, "%s is %s, and not %s" % [what, actual, expected])


func wait(seconds):
	for i in roundi(seconds * 60):
		await get_tree().physics_frame


# Returns the seconds until the condition holds, at 60 frames in each, and fails if it never does.
func until(condition, limit, what):
	for i in roundi(limit * 60):
		if condition.call():
			check(true, what)
			return i / 60.0
		await get_tree().physics_frame
	check(false, "%s within %s s" % [what, limit])
	return INF


# Returns a list to which each of these signals adds its name.
func record(node, signals):
	var names := []
	for each in node.get_signal_list():
		if each.name in signals:
			node.connect(each.name, func(_a = null, _b = null): names.append(each.name))
	return names


func put(node, where = null, parent = self):
	if where != null:
		node.position = where
	parent.add_child(node)
	return node
