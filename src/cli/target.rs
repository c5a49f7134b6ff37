//! What the PROBLEM argument stands for: a built-in problem, or a folder.

use std::path::Path;

use upsolve::internal::folder::{Folder, Settings};
use upsolve::internal::problem::Problem;
use upsolve::internal::problems::{self, Builtin, Judged};
use upsolve::internal::program::Workshop;
use upsolve::internal::text::display;
use upsolve::internal::text::error::{Error, Result};
use upsolve::internal::text::lang::Text;
use upsolve::tr;

/// A built-in name wins over a folder of the same name; the second value then says so.
pub fn open<'a>(
    named: &Path,
    workshop: &'a Workshop,
    settings: Settings,
) -> Result<(Box<dyn Problem + 'a>, Option<Text>)> {
    let (name, shown) = (named.to_string_lossy(), display::path(named));
    match (problems::find(&name), named.metadata()) {
        (Ok(_), _) if settings.tolerance.is_some() => Err(tr!(
"`--tolerance` is for problem folders, and `{shown}` is a built-in problem with exact answers",
"`--tolerance`는 문제 폴더에만 쓸 수 있습니다. `{shown}` 문제는 답이 정확히 같아야 합니다"
).into()),
(Ok(problem), metadata) => {
            let remark = metadata.is_ok_and(|metadata| metadata.is_dir()).then(|| {
                tr!(
                    "`{shown}` was taken as the built-in problem. For the folder of that name, write `./{shown}`.",
                    "`{shown}`: 내장된 문제로 채점했습니다. 같은 이름의 폴더를 쓰려면 `./{shown}`처럼 적어 주세요."
                )
            });
            Ok((Box::new(Judged::new(problem)), remark))
        }
        (_, Ok(metadata)) if metadata.is_dir() => Ok((Box::new(Folder::open(named, workshop, settings)?), None)),
        (_, Ok(_)) if named.extension().is_some_and(|extension| extension == "zip") => {
            Err(tr!("{shown} is an archive\nhint: unpack it, and name the folder", "{shown}: 압축 파일입니다\n도움말: 압축을 풀고 그 폴더를 적어 주세요").into())
        }
        (_, Ok(_)) => Err(tr!(
            "{shown} is a file, not a problem\nhint: the problem comes first, as in `upsolve judge 9517 my.py`",
            "{shown}: 문제가 아니라 파일입니다\n도움말: `upsolve judge 9517 my.py`처럼 문제를 먼저 적어 주세요"
        )
        .into()),
        (_, Err(error)) if name.contains('/') => Err(Error::reading(named, &error)),
        (Err(Error::Failed(unknown)), _) => Err(tr!(
            "{unknown}\nhint: for any other problem, name a folder with its tests; `upsolve new FOLDER` starts one",
            "{unknown}\n도움말: 다른 문제는 테스트가 든 폴더를 적어 주세요. `upsolve new 폴더`로 새로 만들 수도 있습니다";
            unknown
        )
        .into()),
        (Err(error), _) => Err(error),
    }
}

/// For the commands that take no folder.
pub fn builtin(name: &str) -> Result<&'static Builtin> {
    problems::find(name).map_err(|unknown| {
let shown = display::path(Path::new(name));
match Path::new(name).is_dir() {
true => tr!(
"{shown} is a folder, and this command is for the built-in problems only\nhint: `upsolve judge FOLDER SOURCE --input FILE` validates and runs one input",
"{shown}: 폴더입니다. 이 명령은 내장된 문제에만 쓸 수 있습니다\n도움말: 입력 하나를 검증하고 실행하려면 `upsolve judge 폴더 소스 --input 파일`을 쓰세요"
).into(),
false => unknown,
}
})
}
