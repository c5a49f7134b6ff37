//! What is made once and kept: the helpers' builds, and what they have said.

use super::Folder;
use crate::folder::boundary;
use crate::folder::contents::{CaseFiles, Contents};
use crate::folder::generator::InputSource;
use crate::folder::helper::Helper;
use crate::folder::test_cache::{self, TestCache};
use crate::program::Key;
use crate::{Cancel, Result};

impl Folder {
    /// The helpers that make and check the suite's tests, apart from the reference and the single generators.
    pub(super) fn test_makers(&self) -> impl Iterator<Item = &Helper> {
        let Contents { generators, references, validator, checker, is_package, .. } =
            &self.contents;
        let is_seeded = |files: &CaseFiles| matches!(files.input, InputSource::Seeded(..));
        let are_seeds_used =
            !references.programs.is_empty() || self.contents.cases.iter().any(is_seeded);
        let generators = generators.seeded.iter().filter(move |_| are_seeds_used);
        checker
            .programs
            .iter()
            .chain(validator.programs.iter().chain(generators).filter(move |_| !is_package))
    }

    pub(super) fn key(&self, cancel: &Cancel) -> Result<Key> {
        let helpers = self.test_makers().chain(self.contents.references.first(cancel)?);
        let mut key = test_cache::key(helpers, &self.files, cancel)?;
        // The others have their say on whether an answer is sound.
        self.contents.references.programs.iter().for_each(|it| it.fingerprint(&mut key));
        key.add(format!("{:?}", self.settings.given));
        key.add(format!("{:?}", (self.settings.tolerance, self.settings.spacing)));
        Ok(key)
    }

    /// `None` where tests cost nothing but reading their files.
    pub(super) fn cache(&self, cancel: &Cancel) -> Result<Option<&TestCache>> {
        let references = &self.contents.references;
        if self.contents.is_package
            || (references.programs.is_empty() && self.test_makers().next().is_none())
        {
            return Ok(None);
        }
        if self.cache.get().is_none() {
            let key = self.key(cancel)?;
            self.cache.get_or_init(|| TestCache::open(&self.tools.builder, key));
        }
        Ok(self.cache.get())
    }

    /// Builds side by side: these helpers, and the reference that gives the answers if that is wanted.
    pub(super) fn build_all<'a>(
        &self,
        helpers: impl Iterator<Item = &'a Helper>,
        with_reference: bool,
        cancel: &Cancel,
    ) -> Result<()> {
        let helpers: Vec<_> = helpers.collect();
        let build = |at: usize| match helpers.get(at) {
            Some(helper) => helper.build(cancel).map(drop),
            None => self.contents.references.first(cancel).map(drop),
        };
        self.tools.runner.map(helpers.len() + usize::from(with_reference), build).map(drop)
    }

    /// What `work` says about an input, unless the cache knows.
    pub(super) fn once(
        &self,
        question: &str,
        input: &[u8],
        work: impl FnOnce() -> Result<Vec<u8>>,
        cancel: &Cancel,
    ) -> Result<Vec<u8>> {
        match self.cache(cancel)? {
            Some(cache) => cache.once(question, input, work),
            None => work(),
        }
    }

    pub(super) fn holds(
        &self,
        question: &str,
        input: &[u8],
        work: impl FnOnce() -> Result<bool>,
        cancel: &Cancel,
    ) -> Result<bool> {
        Ok(self.once(question, input, || Ok(vec![work()?.into()]), cancel)? == [1])
    }

    /// Both a right program and a wrong one will need these.
    pub(super) fn build_ahead(&self, cancel: &Cancel) -> Result<()> {
        if self.contents.is_package {
            return Ok(());
        }
        let build = || {
            for reference in self.contents.references.programs.iter().skip(1) {
                reference.build(cancel)?;
            }
            let validator = self.boundary_source();
            validator
                .map_or(Ok(()), |it| boundary::warm_up(&it, &self.tools, cancel))
                .map(|()| true)
        };
        self.holds("built ahead", &[], build, cancel).map(drop)
    }
}
