use std::io::Read;

fn slide(row: &Vec<u32>) -> Vec<u32> {
    let mut out: Vec<u32> = Vec::new();
    let mut mergeable = 1;
    for &tile in row.iter().filter(|&&tile| tile > 0) {
        if tile == mergeable { *out.last_mut().unwrap() *= 2; mergeable = 0 }
        else { out.push(tile); mergeable = tile }
    }
    out.resize(row.len(), 0);
    out
}

fn search(mut board: Vec<Vec<u32>>, left: u32) -> u32 {
    let mut best = *board.iter().flatten().max().unwrap();
    for _ in 0..if left > 0 { 4 } else { 0 } {
        board = (0..board.len()).map(|column| board.iter().rev().map(|row| row[column]).collect()).collect();
        best = best.max(search(board.iter().map(slide).collect(), left - 1));
    }
    best
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", search(numbers[1..].chunks(numbers[0] as usize).map(|row| row.to_vec()).collect(), 5));
}
