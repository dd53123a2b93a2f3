//! Tells whether the detected release has a fix. Plain version order would be wrong, since fixes are backported.

use crate::model::ReleaseStatus;
use crate::rules::format::Release;

pub fn status(version: Option<&str>, fixed_in: &[String]) -> Option<(ReleaseStatus, String)> {
    let fixes: Vec<Release> = fixed_in
        .iter()
        .filter_map(|fix| Some(Release::with_suffix(fix)?.0))
        .collect();
    let newest = fixes.iter().max()?;
    let list = fixed_in.join(", ");
    let Some(version) = version else {
        return Some((ReleaseStatus::Unknown, format!("Fixed in {list}.")));
    };
    let unknown = (
        ReleaseStatus::Unknown,
        format!("You run {version}, a build that may or may not have the fix; fixed in {list}."),
    );
    let Some((release, suffix)) =
        Release::with_suffix(version).filter(|(own, _)| own.patch.is_some())
    else {
        return Some(unknown);
    };
    let is_candidate = ["-rc.", "-fc.", "-ec."]
        .iter()
        .any(|kind| suffix.starts_with(kind));
    let in_stream = fixes.iter().find(|fix| fix.stream == release.stream);
    let has_fix = in_stream.map_or(release > *newest, |fix| release >= *fix);
    Some(match (has_fix, suffix.is_empty()) {
        (true, true) => (
            ReleaseStatus::ShouldBeFixed,
            format!(
                "You run {version}, which should have the fix from {list}. This may be a recurrence, or another fault that looks the same."
            ),
        ),
        // A nightly is numbered x.y.0 however late it was built.
        (false, is_final) if is_final || is_candidate || in_stream.is_none() => (
            ReleaseStatus::Affected,
            format!("You run {version}; fixed in {list}."),
        ),
        _ => unknown,
    })
}
