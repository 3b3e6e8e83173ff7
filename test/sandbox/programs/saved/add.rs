use std::io::*;
fn main() {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    println!("{}", line.trim().parse::<i32>().unwrap() + 100);
}
