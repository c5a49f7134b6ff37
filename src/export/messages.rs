//! The sentences of this folder, in English and Korean.

use crate::errors;

errors! {
    BadInput foreign_test(other) =
        "{other} is not part of this package, and would change its tests",
        "{other}: 이 패키지에 없는 파일이라, 그대로 두면 테스트가 달라집니다",
        hint "export to a new folder, or move the old `data` away",
        "새 폴더로 내보내거나 예전 `data` 폴더를 옮겨 주세요";
    BadInput exists_without_force(path) =
        "{path} already exists",
        "{path}: 이미 있습니다",
        hint "`--force` writes over it",
        "덮어쓰려면 `--force`를 붙여 주세요";
    BadInput exists(path) =
        "{path} already exists, so nothing was written",
        "{path}: 이미 있어서 아무것도 쓰지 않았습니다";
}
