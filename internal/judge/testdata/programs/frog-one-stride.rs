// 1326 WA on 3/1 1 1/1 3: jumps one stride, and no multiples of it.
// says: every move reduced to its first value
use std::{collections::VecDeque, io::Read};

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|s| s.parse().unwrap()).collect();
    let (n, start, goal) = (v[0], v[v[0] + 1], v[v[0] + 2]);
    let mut jumps = vec![-1; n + 1];
    let mut queue = VecDeque::from([start]);
    jumps[start] = 0;
    while let Some(x) = queue.pop_front() {
        for y in [x + v[x], x.saturating_sub(v[x])] {
            if (1..=n).contains(&y) && jumps[y] < 0 {
                jumps[y] = jumps[x] + 1;
                queue.push_back(y);
            }
        }
    }
    println!("{}", jumps[goal]);
}
