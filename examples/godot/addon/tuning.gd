@tool
@icon("icons/tuning.svg")
class_name WaryTuning
extends Resource
## The base of wary's tuning resources. A change to one applies from the next physics frame.

## Grows whenever any tuning may have changed.
static var revision: int = 0


## Sets several properties, and returns this resource.
func with_values(values: Dictionary[String, Variant]) -> WaryTuning:
	for property: String in values:
		if property in self:
			set(property, values[property])
		else:
			push_error("wary: there is no tuning property named '%s'." % property)
	return self


# Maps each property to the library's path for it. A path that ends in "?" is unset below 0.
func _paths() -> Dictionary[String, String]:
	return {}


func _touch() -> void:
	revision += 1
	emit_changed()


# Adds each field's value and its name in the inspector, both under the library's path.
func _collect(prefix: String, label: String, values: Dictionary, labels: Dictionary) -> void:
	var revision_before: int = revision
	var paths: Dictionary[String, String] = _paths()
	for property: String in paths:
		var path: String = prefix + paths[property].trim_suffix("?")
		var value: Variant = get(property)
		labels[path] = label + "." + property
		if value is Array:
			var items: Array = value
			var present: Array = items.filter(is_instance_valid)
			values[path] = present
			for i: int in present.size():
				var item: WaryTuning = present[i]
				item._collect("%s[%d]." % [path, i], "%s[%d]" % [labels[path], items.find(item)], values, labels)
		elif value is Curve:
			var curve: Curve = value
			_collect_curve(curve, path, values)
		elif value != null:
			values[path] = null if paths[property].ends_with("?") and value < 0 else value
	revision = revision_before


func _collect_curve(curve: Curve, path: String, values: Dictionary) -> void:
	if not curve.changed.is_connected(_touch):
		curve.changed.connect(_touch)
	values[path.get_basename() + ".easing"] = "table"
	for i: int in Wary.CURVE_SAMPLES:
		var along: float = lerpf(curve.min_domain, curve.max_domain, i / (Wary.CURVE_SAMPLES - 1.0))
		values["%s[%d]" % [path, i]] = clampf(curve.sample(along), 0, 1)
