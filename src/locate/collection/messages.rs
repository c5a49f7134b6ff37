//! The sentences of this folder, in English and Korean.

use crate::errors;

errors! {
    System no_home() =
        "there is no home folder to keep the collection in",
        "문제 모음을 저장할 홈 폴더를 찾을 수 없습니다";
    BadInput already_fetching() =
        "another `upsolve fetch` is still running",
        "다른 `upsolve fetch`가 아직 실행 중입니다";
    MissingTool no_git(cause) =
        "`git` is needed to fetch the collection, and could not be run: {cause}",
        "문제 모음을 받으려면 `git`이 필요한데 실행할 수 없습니다. {cause}",
        hint "install it: sudo apt install git (macOS: xcode-select --install)",
        "이렇게 설치하세요: sudo apt install git (macOS: xcode-select --install)";
    System clone_failed(from, said) =
        "could not fetch {from}. Any copy that you had is unchanged. git says:{said}",
        "{from}에서 받아 오지 못했습니다. 전에 받아 둔 것은 그대로 있습니다. git의 설명:{said}",
        hint "check the network and the address, and try again",
        "인터넷 연결과 주소를 확인하고 다시 해 보세요";
    BadInput not_the_collection(from, folder) =
        "{from} is not the problem collection: it has no folder {folder}",
        "{from}: 문제 모음이 아닙니다. {folder} 폴더가 없습니다";
}
