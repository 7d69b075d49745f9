@tool
extends RefCounted
# The resources that some observers share, and the library's number for them.

var id: int
var users: int = 0

var _parts: Dictionary[String, WaryTuning]
var _sent: Variant = null


# Each of `parts` stands under the name of the property that holds it, and may be null.
func _init(parts: Dictionary[String, WaryTuning], number: int = 0) -> void:
	_parts = parts
	id = number


# Sends the values if they have changed, and returns a sentence for each problem.
func send(native: Object, with_doubts: bool = false) -> PackedStringArray:
	var values: Dictionary = {}
	var labels: Dictionary = {}
	for label: String in _parts:
		if _parts[label] != null:
			_parts[label]._collect("", label, values, labels)
	var sentences: PackedStringArray = []
	if _sent is Dictionary and _sent == values:
		return sentences
	_sent = values
	var problems: Array = native.call(&"set_pace", values) if _parts.has("pace") else native.call(&"tune", id, values)
	for problem: Array in problems:
		var is_refused: bool = problem[2]
		if is_refused or with_doubts:
			var ending: String = ", so a default is used." if is_refused else "."
			sentences.append("%s %s%s" % [labels.get(problem[0], problem[0]), problem[1], ending])
	return sentences
