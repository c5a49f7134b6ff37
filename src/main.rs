//! The `upsolve` command.

fn main() -> std::process::ExitCode {
    upsolve::main()
}
