//! Feeds the mixer to the system's sound device, and finds the device again when it goes away.

use crate::media::sound::Mixer;

/// Returns at once: the device is opened on a thread of its own, which ends with the jukebox.
#[cfg(feature = "sound")]
pub fn connect(mixer: Mixer) {
    // If even a thread cannot be had, the game plays silently.
    let _ = std::thread::Builder::new().name("speaker".into()).spawn(|| output::run(mixer));
}

/// This build has no sound, so the game plays silently.
#[cfg(not(feature = "sound"))]
pub fn connect(_: Mixer) {}

#[cfg(feature = "sound")]
mod output {
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
    use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
    use std::thread;
    use std::time::Duration;

    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use cpal::{
        BufferSize, Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    };

    use crate::media::sound::Mixer;

    /// A sound waits up to one buffer to be mixed. Much shorter, and a busy machine crackles.
    const BUFFERS_PER_SECOND: u32 = 100;
    const RETRY: Duration = Duration::from_secs(1);

    #[derive(Clone)]
    struct SharedMixer(Arc<Mutex<Mixer>>);

    impl SharedMixer {
        fn mixer(&self) -> MutexGuard<'_, Mixer> {
            self.0.lock().unwrap_or_else(PoisonError::into_inner)
        }
    }

    pub fn run(mixer: Mixer) {
        hush_alsa();
        let shared = SharedMixer(Arc::new(Mutex::new(mixer)));
        let mut is_missing = false;
        while !shared.mixer().is_closed() {
            let (failed, failures) = mpsc::sync_channel(1);
            shared.mixer().forget_sounds();
            match open(&shared, &failed) {
                Ok(_stream) => {
                    if std::mem::take(&mut is_missing) {
                        shared.mixer().report("Sound is back.".into());
                    }
                    wait_for_failure(&shared, &failures);
                }
                Err(error) if !is_missing => {
                    is_missing = true;
                    shared.mixer().report(complaint(&error));
                }
                Err(_) => {}
            }
            thread::sleep(if is_missing { RETRY } else { RETRY / 4 });
        }
    }

    fn wait_for_failure(shared: &SharedMixer, failures: &Receiver<()>) {
        while failures.recv_timeout(RETRY) == Err(RecvTimeoutError::Timeout) && !shared.mixer().is_closed() {}
    }

    fn complaint(error: &Error) -> String {
        match error.kind() {
            ErrorKind::DeviceNotAvailable => "No sound device: playing silently.".into(),
            _ => format!("Playing silently. {error}"),
        }
    }

    fn open(shared: &SharedMixer, failed: &SyncSender<()>) -> Result<Stream, Error> {
        // `cpal::default_host` would panic on a mistake in the user's ALSA configuration.
        let host = cpal::host_from_id(*cpal::available_hosts().first().ok_or(ErrorKind::HostUnavailable)?)?;
        let device = host.default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let default = device.default_output_config()?;
        let build = match default.sample_format() {
            SampleFormat::F32 => build::<f32>,
            SampleFormat::F64 => build::<f64>,
            SampleFormat::I8 => build::<i8>,
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::I32 => build::<i32>,
            SampleFormat::I64 => build::<i64>,
            SampleFormat::U8 => build::<u8>,
            SampleFormat::U16 => build::<u16>,
            SampleFormat::U24 => build::<cpal::U24>,
            SampleFormat::U32 => build::<u32>,
            SampleFormat::U64 => build::<u64>,
            _ => return Err(ErrorKind::UnsupportedConfig.into()),
        };
        let with =
            |buffer_size| build(&device, StreamConfig { buffer_size, ..default.config() }, shared, failed);
        let short = BufferSize::Fixed(default.sample_rate() / BUFFERS_PER_SECOND);
        let stream = with(short).or_else(|_| with(BufferSize::Default))?;
        stream.play().map(|()| stream)
    }

    fn build<T: SizedSample + FromSample<f32>>(
        device: &Device,
        config: StreamConfig,
        shared: &SharedMixer,
        failed: &SyncSender<()>,
    ) -> Result<Stream, Error> {
        let shared = shared.clone();
        let failed = failed.clone();
        let rate = config.sample_rate;
        let channels = usize::from(config.channels);
        let mut frames = Vec::new();
        let fill = move |samples: &mut [T], _: &_| {
            samples.fill(T::EQUILIBRIUM);
            let mut mixer = shared.mixer();
            if mixer.is_idle() {
                return;
            }
            frames.resize(samples.len() / channels, [0.0; 2]);
            mixer.fill(rate, &mut frames);
            for (speakers, &[left, right]) in samples.chunks_mut(channels).zip(&frames) {
                match speakers {
                    [first, second, ..] => (*first, *second) = (T::from_sample(left), T::from_sample(right)),
                    _ => speakers.fill(T::from_sample((left + right) / 2.0)),
                }
            }
        };
        // A stream carries on through these three. After any other it is dead, or fails in a tight loop.
        let on_error = move |error: Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
            {
                let _ = failed.try_send(());
            }
        };
        // With a timeout, ALSA notices a device that vanished without a word.
        device.build_output_stream(config, fill, on_error, Some(RETRY * 2))
    }

    /// ALSA prints its complaints to standard error, which would spoil a game in the terminal.
    #[cfg(target_os = "linux")]
    fn hush_alsa() {
        use std::ffi::{c_char, c_int};

        type AlsaErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: AlsaErrorHandler) -> c_int;
        }
        extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}
        // SAFETY: cpal links the library. It calls the handler with these five arguments and perhaps
        // more, which Linux's calling conventions let a function ignore.
        unsafe { snd_lib_error_set_handler(ignore) };
    }

    #[cfg(not(target_os = "linux"))]
    fn hush_alsa() {}
}
