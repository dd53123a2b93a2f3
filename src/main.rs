/// Parsing makes many small strings, and with glibc's allocator a must-gather takes a tenth longer.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    triage::cli::main()
}
