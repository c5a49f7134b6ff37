use super::*;

const ADDRESS: &str = "==77==ERROR: AddressSanitizer:";

fn frame(place: &str) -> String {
    format!("    #0 0x55d1 in f {place}\n")
}

#[test]
fn undefined_behaviour_comes_with_its_values_and_its_line() {
    let sum = "5 * 1000000000 cannot be represented in type 'int'";
    let index = "index 5 out of bounds for type 'int [5]'";
    for (said, fault) in [
        (&*format!("signed integer overflow: {sum}"), Fault::Overflow(sum.into())),
        (index, Fault::Index(index.into())),
        ("division by zero", Fault::DivisionByZero),
    ] {
        let said = format!("debug a.c:1\na.c:6:14: runtime error: {said}\n{}", frame("a.c:9"));
        assert_eq!(first_fault(&said, "a.c"), Some((fault, Some(6))));
    }
}

#[test]
fn the_first_fault_that_is_known_is_the_one() {
    let shift = "a.c:2:1: runtime error: left shift of negative value -1\n";
    assert_eq!(first_fault(shift, "a.c"), None);
    assert_eq!(first_fault("the program's own words", "a.c"), None);
    let said = format!(
        "{shift}a.c:3:1: runtime error: division by zero\n{ADDRESS} FPE on unknown address\n"
    );
    assert_eq!(first_fault(&said, "a.c"), Some((Fault::DivisionByZero, Some(3))));
}

#[test]
fn a_bad_access_is_placed_on_the_users_innermost_line() {
    for (kind, fault) in [
        ("heap-buffer-overflow", Fault::OutsideMemory),
        ("stack-buffer-underflow", Fault::OutsideMemory),
        ("SEGV", Fault::BadAddress),
        ("heap-use-after-free", Fault::Other),
    ] {
        let stack = ["lib/data.c:40", "a.c:7", "a.c:12"].map(frame).concat();
        let said = format!("{ADDRESS} {kind} on address 0x602\n{stack}");
        assert_eq!(first_fault(&said, "a.c"), Some((fault, Some(7))));
    }
}

#[test]
fn the_line_that_allocated_the_memory_is_not_blamed() {
    let (access, allocation) = (frame("memcpy.inc:827"), frame("a.c:5"));
    let said = format!(
        "{ADDRESS} heap-buffer-overflow on address 0x602\n{access}0x602 is located 0 bytes after 20-byte region\n{allocation}"
    );
    assert_eq!(first_fault(&said, "a.c"), Some((Fault::OutsideMemory, None)));
}

#[test]
fn only_a_deep_stack_names_a_recursive_call() {
    for (depth, call) in [(50, Some(3)), (1, None)] {
        let stack = frame("a.c:1") + &frame("a.c:3").repeat(depth);
        let said = format!("{ADDRESS} stack-overflow on address 0x7ffc\n{stack}");
        assert_eq!(first_fault(&said, "a.c"), Some((Fault::StackOverflow(call), Some(1))));
    }
}

#[test]
fn a_librarys_assertion_is_about_a_container_if_it_names_a_size() {
    for (condition, fault) in [
        ("__n < this->size()", Fault::OutsideContainer),
        ("!this->empty()", Fault::OutsideContainer),
        ("!(__hi < __lo)", Fault::Other),
    ] {
        let abort = format!("{ADDRESS} ABRT on unknown address\n{}", frame("a.cpp:6"));
        let said = format!(
            "stl_vector.h:1123: operator[](size_type): Assertion '{condition}' failed.\n{abort}"
        );
        assert_eq!(first_fault(&said, "a.cpp"), Some((fault, Some(6))));
    }
}
