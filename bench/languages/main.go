package main

import "fmt"

type board [20][20]int

var n, best int

func search(b board, left int) {
	for _, row := range b {
		for _, tile := range row {
			if tile > best { best = tile }
		}
	}
	for turn := 0; turn < 4 && left > 0; turn++ {
		var turned, moved board
		for i := 0; i < n; i++ {
			free, mergeable := 0, 0
			for j := 0; j < n; j++ {
				tile := b[n-1-j][i]
				turned[i][j] = tile
				if tile > 0 && tile == mergeable { moved[i][free-1] *= 2; mergeable = 0 } else if tile > 0 {
					moved[i][free], mergeable = tile, tile
					free++
				}
			}
		}
		search(moved, left-1)
		b = turned
	}
}

func main() {
	var b board
	fmt.Scan(&n)
	for i := 0; i < n*n; i++ { fmt.Scan(&b[i/n][i%n]) }
	search(b, 5)
	fmt.Println(best)
}
