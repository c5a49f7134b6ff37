//! The sentences of this folder, in English and Korean.

use crate::{Text, messages};

messages! {
    sizes_and_shape(sizes, shape) =
        "{sizes}; {shape}, as far as the rules allow",
        "{sizes}; 조건이 허락하는 한에서 {shape}";
}

/// By the name of its case.
pub fn shape(name: &str) -> Text {
    let (en, ko) = match name {
        "smallest" => ("the smallest input", "가장 작은 입력"),
        "smallest-but-one" => ("values just above their minimum", "최솟값보다 1 큰 값"),
        "few-at-max" | "largest-max" | "one-large-max" => {
            ("values at their maximum", "값이 최댓값인 입력")
        }
        "few-below-max" => ("values just below their maximum", "최댓값보다 1 작은 값"),
        "largest-min" => ("values at their minimum", "값이 최솟값인 입력"),
        "largest-sorted" => ("rising values", "값이 점점 커지는 입력"),
        "largest-reversed" => ("falling values", "값이 점점 작아지는 입력"),
        "largest-sparse" => ("mostly the lowest value", "대부분이 최솟값인 입력"),
        "path" => ("a long path", "한 줄로 길게 이어진 그래프"),
        "star" => ("a star", "한 정점에 모두 이어진 그래프"),
        "random-graph" => ("a random graph", "무작위 그래프"),
        "dense-graph" => ("a dense graph", "간선이 빽빽한 그래프"),
        "grown-sample" => ("one of the folder's inputs, made larger", "폴더의 입력을 키운 것"),
        _ => ("random values", "값이 무작위인 입력"),
    };
    Text::new(en, ko)
}
