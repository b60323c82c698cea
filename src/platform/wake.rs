//! The app sleeps until something happens. Whatever needs a frame without input asks for it here.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// Bevy prepares a new image or pipeline in one frame and can draw with it in the next.
const SETTLING_FRAMES: u8 = 2;

/// An alarm that is set this much too early is still left to ring.
const SLACK: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    // The renderer would date each frame by the end of the one before, however long ago that was.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Wake>()
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_systems(Last, schedule);
}

#[derive(Resource)]
pub struct Wake {
    frames: u8,
    wanted: Option<Duration>,
    /// When a timer rings, and what it calls. Dropping that silences it.
    alarm: Option<(Duration, Arc<Waker>)>,
    waker: Waker,
}

type Waker = Arc<dyn Fn() + Send + Sync>;

impl Wake {
    pub fn next_frame(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Asks for a frame when [`Time<Real>`] has run this long. Ask again in each frame until then.
    pub fn at(&mut self, elapsed: Duration) {
        self.wanted = Some(self.wanted.map_or(elapsed, |wanted| wanted.min(elapsed)));
    }

    /// Wakes the app, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let waker = self.waker.clone();
        move || waker()
    }
}

impl FromWorld for Wake {
    fn from_world(world: &mut World) -> Self {
        let proxy = (world.get_resource::<EventLoopProxyWrapper>()).map(|proxy| (**proxy).clone());
        let waker = move || {
            // This fails only when the app has closed.
            let _ = proxy.as_ref().map(|p| p.send_event(WinitUserEvent::WakeUp));
        };
        Self {
            frames: SETTLING_FRAMES,
            wanted: None,
            alarm: None,
            waker: Arc::new(waker),
        }
    }
}

fn schedule(
    mut wake: ResMut<Wake>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if wake.frames > 0 {
        wake.frames -= 1;
        redraw.write(RequestRedraw);
    }
    let wanted = wake.wanted.take();
    let serves = |due| {
        due > time.elapsed() && wanted.is_some_and(|wanted| (due..due + SLACK).contains(&wanted))
    };
    wake.alarm.take_if(|(due, _)| !serves(*due));
    if let (Some(wanted), None) = (wanted, &wake.alarm) {
        let waker = Arc::new(wake.waker.clone());
        let bell = Arc::downgrade(&waker);
        wake.alarm = Some((wanted, waker));
        // Timers may ring a little early.
        let wait = wanted.saturating_sub(time.elapsed()) + Duration::from_millis(2);
        super::side::after(wait, move || bell.upgrade().iter().for_each(|wake| wake()));
    }
}
