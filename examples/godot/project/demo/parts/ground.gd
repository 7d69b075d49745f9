extends NavigationRegion3D
## Bakes the navigation mesh from the blocks below this node.


func _ready() -> void:
	bake_navigation_mesh(false)
