package overlap

import "slices"

// sortHashed sorts numbers whose upper bits are a hash. Dealing them out by those bits leaves little to compare.
func sortHashed(numbers []uint64) {
	const few, many = 12, 255
	if len(numbers) <= few || len(numbers) > many {
		slices.Sort(numbers)
		return
	}
	var starts [128]uint8
	var spare [many]uint64
	for _, n := range numbers {
		starts[n>>57]++
	}
	var total uint8
	for i, size := range &starts {
		starts[i], total = total, total+size
	}
	for _, n := range numbers {
		spare[starts[n>>57]] = n
		starts[n>>57]++
	}
	for i, n := range spare[:len(numbers)] {
		for ; i > 0 && numbers[i-1] > n; i-- {
			numbers[i] = numbers[i-1]
		}
		numbers[i] = n
	}
}

// atMost is 1 if a <= b, and else 0. It takes no branch, which among hashes would be guessed wrong half the time.
func atMost(a, b termID) int { return int((int64(a)-int64(b)-1)>>63) & 1 }
