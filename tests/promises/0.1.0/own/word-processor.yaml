format: 1
name: “Zoé’s: game”
board:
	shape: hexagon
	size: 2
pieces:
	w: {count: 2, name: ‘pebble’}
start: |
	 . w
	# w .
	 . .
